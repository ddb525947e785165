# Each term in a sentence. `forms` is a pattern for how it appears, when its name is not enough.
copyright:
  name: {fr: droit d'auteur, en: copyright}
  forms: {fr: "droits? d'auteur", en: "copyright(?! notice)"}
  fr: "Les droits que la loi donne à qui crée une œuvre : décider qui peut la copier, la diffuser ou l'adapter."
  en: "The rights that the law gives whoever creates a work: to decide who may copy it, give it out or adapt it."
licence:
  name: {fr: licence, en: licence}
  fr: Une autorisation que l'auteur donne à l'avance, avec ses conditions.
  en: Permission that the author gives in advance, with its conditions.
free:
  name: {fr: libre, en: free}
  forms: {fr: "(?<!reste )libre(?! de)", en: "(?<!for )(?<!remains )(?<!-)free(?! of| to)"}
  fr: Que chacun peut utiliser, étudier, diffuser et modifier, même dans un but commercial. Ce n'est pas une question de prix.
  en: That anyone may use, study, give out and change, even for a commercial purpose. It is not a matter of price.
moral-rights:
  name: {fr: droit moral, en: moral rights}
  forms: {fr: "droit moral", en: "moral right"}
  fr: Le droit de l'auteur au respect de son nom et de son œuvre. En France, il ne se vend pas et ne s'éteint jamais.
  en: The author's right to respect for their name and their work. In France it cannot be sold and never ends.
economic-rights:
  name: {fr: droits d'exploitation, en: economic rights}
  fr: La part du droit d'auteur qui permet d'autoriser les copies et la diffusion, et d'en tirer de l'argent. Elle finit par expirer.
  en: The part of copyright that covers allowing copies and distribution, and making money from them. It expires in the end.
public-domain:
  name: {fr: domaine public, en: public domain}
  fr: Les œuvres dont les droits d'exploitation ont expiré, en général 70 ans après la mort de l'auteur.
  en: Works whose economic rights have expired, usually 70 years after the author's death.
all-rights-reserved:
  name: {fr: tous droits réservés, en: all rights reserved}
  forms: {fr: "tous droits réservés|tous les droits sont réservés", en: "all rights (are )?reserved"}
  fr: L'auteur n'autorise rien à l'avance. C'est aussi le cas quand aucune licence n'est indiquée.
  en: The author allows nothing in advance. This is also the case when no licence is stated.
give-out:
  name: {fr: diffuser, en: give out}
  forms: {fr: "diffuser|diffuse|diffusion", en: "give (it )?out|gives (it )?out|giving (it )?out|given out"}
  fr: "Mettre à la disposition d'autres que ses proches : publier, mettre en ligne, distribuer, vendre."
  en: "To make available beyond your family and close friends: to publish, post, hand out or sell."
adaptation:
  name: {fr: adaptation, en: adaptation}
  forms: {fr: "adaptation|adapter|version modifiée|versions modifiée", en: "adaptation|adapt|changed version"}
  fr: "Une création faite à partir d'une autre : traduction, remix, montage, programme modifié."
  en: "A work made from another: a translation, a remix, an edit, a changed program."
collection:
  name: {fr: recueil, en: collection}
  fr: "Un ensemble où des œuvres intactes sont placées côte à côte : anthologie, album, diaporama."
  en: "A whole in which untouched works stand side by side: an anthology, an album, a slide show."
credit:
  name: {fr: citer l'auteur, en: credit}
  forms: {fr: "citer l'auteur|citant l'auteur|crédit|attribution", en: "credit|crediting|attribution"}
  fr: Dire qui a fait l'œuvre et où la trouver. On dit aussi créditer, ou attribution (BY).
  en: To say who made the work and where to find it. Also called attribution (BY).
notice:
  name: {fr: mention de copyright, en: copyright notice}
  forms: {fr: "mentions? de copyright", en: "copyright notice"}
  fr: La ligne, souvent précédée de ©, qui nomme les auteurs et l'année.
  en: The line, often starting with ©, that names the authors and the year.
commercial:
  name: {fr: usage commercial, en: commercial use}
  forms: {fr: "commercial|commerciale|commerciaux", en: "commercial"}
  fr: "Un usage qui vise surtout à gagner de l'argent ou un avantage commercial : vente, publicité."
  en: "A use that aims mainly at money or commercial advantage: selling, advertising."
copyleft:
  name: {fr: copyleft, en: copyleft}
  forms: {fr: "copyleft|partage dans les mêmes conditions|même licence", en: "copyleft|share-?alike|same licence"}
  fr: La règle qui oblige à diffuser les versions modifiées sous la même licence. Creative Commons l'appelle SA.
  en: The rule that changed versions must be given out under the same licence. Creative Commons calls it SA.
permissive:
  name: {fr: permissive, en: permissive}
  fr: "Se dit d'une licence libre sans copyleft : on peut en faire un produit fermé."
  en: "Said of a free licence with no copyleft: you may make a closed product from it."
closed:
  name: {fr: fermé, en: closed}
  forms: {fr: "fermée?", en: "closed"}
  fr: Dont le code ou le contenu ne peut être ni étudié ni réutilisé. On dit aussi propriétaire.
  en: Whose code or content may be neither studied nor reused. Also called proprietary.
compatible:
  name: {fr: compatible, en: compatible}
  fr: Une licence est compatible avec une autre quand on peut respecter les deux dans une même création. Cela ne marche parfois que dans un sens.
  en: A licence is compatible with another when one work can keep to both. Sometimes this works one way only.
source:
  name: {fr: code source, en: source code}
  forms: {fr: "code source|les sources", en: "source code|(?<=provide )the source"}
  fr: La forme d'un programme que des humains peuvent lire et modifier. Pour des données ou un plan, le fichier modifiable.
  en: The form of a program that people can read and change. For data or a design, the editable file.
compiled:
  name: {fr: programme compilé, en: compiled program}
  fr: "Un programme traduit pour la machine : il fonctionne, mais on ne peut plus vraiment le lire."
  en: "A program translated for the machine: it runs, but can no longer really be read."
library:
  name: {fr: bibliothèque, en: library}
  forms: {fr: "bibliothèque", en: "library|libraries"}
  fr: Un morceau de logiciel tout prêt, que d'autres programmes appellent pour s'en servir.
  en: A ready-made piece of software that other programs call on.
online-service:
  name: {fr: service en ligne, en: online service}
  forms: {fr: "services? en ligne|service hébergé", en: "online service|hosted service"}
  fr: "Un programme qui tourne sur un serveur : on s'en sert à distance, sans en recevoir de copie."
  en: "A program that runs on a server: you use it from afar, without receiving a copy."
patent:
  name: {fr: brevet, en: patent}
  fr: Un monopole sur une invention technique. Il est distinct du droit d'auteur.
  en: A monopoly on a technical invention. It is separate from copyright.
trademark:
  name: {fr: marque, en: trade mark}
  forms: {fr: "(?<=les )marque|(?<=comme )marque", en: "trade mark"}
  fr: Un nom ou un logo déposé, que son propriétaire est seul à pouvoir mettre sur ses produits.
  en: A registered name or logo that only its owner may put on products.
drm:
  name: {fr: DRM, en: DRM}
  forms: {fr: "DRM|verrous? numérique", en: "DRM|digital lock"}
  fr: Un verrou numérique qui empêche de copier un fichier ou de le lire où on veut.
  en: A digital lock that prevents copying a file or playing it where you like.
warranty:
  name: {fr: garantie, en: warranty}
  fr: La promesse que tout fonctionne. Sans elle, on s'en sert à ses risques.
  en: The promise that everything works. Without it, you use the thing at your own risk.
derived-database:
  name: {fr: base dérivée, en: derived database}
  fr: Une base de données faite en modifiant une autre, ou en en reprenant une partie importante.
  en: A database made by changing another, or by taking a substantial part of it.
quotation:
  name: {fr: courte citation, en: short quotation}
  fr: Un bref extrait repris pour le commenter ou appuyer un propos, avec l'auteur et la source.
  en: A brief extract used to comment on it or to support a point, with the author and the source.
teaching-exception:
  name: {fr: exception pédagogique, en: teaching exception}
  fr: Le droit d'utiliser des extraits pour illustrer un cours, devant ses élèves et sous conditions.
  en: The right to use extracts to illustrate a lesson, for your own pupils and under conditions.
image-rights:
  name: {fr: droit à l'image, en: image rights}
  fr: Le droit de chacun d'accepter ou de refuser qu'on publie son image.
  en: Everyone's right to accept or refuse the publication of their picture.
royalty-free:
  name: {fr: libre de droits, en: royalty-free}
  fr: "Formule des banques d'images : pas de paiement à chaque usage, mais un contrat avec ses interdictions."
  en: "A stock libraries' phrase: no payment for each use, but a contract with its own bans."
osi:
  name: {fr: OSI, en: OSI}
  forms: {fr: "OSI|Open Source Initiative", en: "OSI|Open Source Initiative"}
  fr: L'association qui tient la liste des licences de logiciel dites « open source ».
  en: The body that keeps the list of software licences called “open source”.
