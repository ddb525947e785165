# "Which licence for my work?" Nothing here says which licence an answer leads to: each answer is a
# claim, and the reasoner judges it on the shortlist. A shortlist holds current, widely used
# licences, the best known first.
kinds:
  works:
    label: {fr: "Un texte, une image, une musique, une vidéo", en: "A text, a picture, music, a video"}
    hint: {fr: "Un exposé, un cours, une photo, un podcast…", en: "A talk, a lesson, a photo, a podcast…"}
    icon: edit
    shortlist: [CC-BY-4.0, CC-BY-SA-4.0, CC0-1.0, CC-BY-NC-4.0, CC-BY-NC-SA-4.0, CC-BY-ND-4.0, CC-BY-NC-ND-4.0, LAL-1.3, all-rights-reserved]
  software:
    label: {fr: Un logiciel, en: Software}
    hint: {fr: "Un jeu, une application, un script…", en: "A game, an app, a script…"}
    icon: source
    shortlist: [MIT, Apache-2.0, BSD-3-Clause, GPL-3.0-or-later, CECILL-2.1, LGPL-3.0-or-later, MPL-2.0, AGPL-3.0-or-later, EUPL-1.2, 0BSD, Unlicense, PolyForm-Noncommercial-1.0.0, all-rights-reserved]
  data:
    label: {fr: Des données, en: Data}
    hint: {fr: "Des mesures, une enquête, un catalogue…", en: "Measurements, a survey, a catalogue…"}
    icon: chart
    shortlist: [etalab-2.0, CC-BY-4.0, ODbL-1.0, CC0-1.0, CC-BY-SA-4.0, ODC-By-1.0, PDDL-1.0, CC-BY-NC-4.0, CC-BY-NC-SA-4.0, all-rights-reserved]
  font:
    label: {fr: Une police de caractères, en: A font}
    hint: {fr: Des lettres que vous avez dessinées, en: Letters that you drew}
    icon: notice
    shortlist: [OFL-1.1, Apache-2.0, CC0-1.0, all-rights-reserved]
  hardware:
    label: {fr: Les plans d'un objet, en: The design of an object}
    hint: {fr: "Un circuit, un robot, une pièce à imprimer…", en: "A circuit, a robot, a part to print…"}
    icon: robot
    shortlist: [CERN-OHL-S-2.0, CC-BY-4.0, CC0-1.0, all-rights-reserved]

# In the order of asking. A question is put only if its answers part the licences that are left.
# `kinds` limits it to some kinds of work, and `if` to the licences of which a claim holds.
questions:
  share:
    ask:
      fr: Les autres peuvent-ils copier et diffuser votre création sans vous demander ?
      en: May others copy and give out your work without asking you?
    options:
      "yes":
        claim: {allows: share}
        label: {fr: "Oui, je donne mon accord à l'avance", en: "Yes, I agree in advance"}
        hint: {fr: Vous choisirez ensuite les conditions., en: You will choose the conditions next.}
        recap: {fr: On peut diffuser votre création sans vous demander., en: Others may give out your work without asking you.}
      "no":
        claim: {forbids: share}
        label: {fr: "Non, il faut me demander", en: "No, they must ask me"}
        hint: {fr: Vous décidez au cas par cas., en: You decide case by case.}
        recap: {fr: Il faut vous demander avant de diffuser votre création., en: Others must ask you before giving out your work.}
  commercial:
    kinds: [works, software, data, hardware]
    if: {allows: share}
    ask: &commercial
      fr: Peuvent-ils s'en servir pour gagner de l'argent ?
      en: May they use it to make money?
    options:
      "yes":
        claim: {allows: share, commercial: true}
        label: {fr: "Oui, même dans un but commercial", en: "Yes, even for a commercial purpose"}
        hint: {fr: Il le faut pour que votre création soit libre., en: Your work cannot be free (libre) without this.}
        recap: {fr: L'usage commercial est permis., en: Commercial use is allowed.}
      "no":
        claim: {forbids: share, commercial: true}
        label: {fr: "Non, pas sans mon accord", en: "No, not without my consent"}
        hint: {fr: Votre création ne sera pas libre., en: Your work will not be free (libre).}
        recap: {fr: L'usage commercial demande votre accord., en: Commercial use needs your consent.}
  # A font earns money in the documents that use it; selling it alone is another matter.
  commercial-font:
    kinds: [font]
    if: {allows: share}
    ask: *commercial
    options:
      "yes":
        claim: {allows: embed, commercial: true}
        label: {fr: Oui, en: "Yes"}
        recap: {fr: On peut vendre un document qui utilise votre police., en: Others may sell a document that uses your font.}
  adapt:
    if: {allows: share}
    ask:
      fr: Peuvent-ils la modifier et diffuser le résultat ?
      en: May they change it and give out the result?
    options:
      "yes":
        claim: {allows: share-modified}
        label: {fr: "Oui, ils peuvent l'adapter", en: "Yes, they may adapt it"}
        hint: {fr: "La traduire, la corriger, la remixer…", en: "Translate it, correct it, remix it…"}
        recap: {fr: On peut diffuser des versions modifiées., en: Changed versions may be given out.}
      "no":
        claim: {forbids: share-modified}
        label: {fr: "Non, seulement telle quelle", en: "No, only as it is"}
        hint: {fr: Votre création ne sera pas libre., en: Your work will not be free (libre).}
        recap: {fr: Diffuser une version modifiée demande votre accord., en: Giving out a changed version needs your consent.}
  copyleft:
    if: {allows: share-modified}
    ask:
      fr: Leurs versions modifiées doivent-elles garder les mêmes conditions ?
      en: Must their changed versions keep the same terms?
    options:
      "yes":
        claim: {is: copyleft}
        label: {fr: "Oui, les mêmes conditions", en: "Yes, the same terms"}
        hint: {fr: "C'est le copyleft : ce que vous partagez reste partagé.", en: "This is copyleft: what you share stays shared."}
        recap: {fr: Les versions modifiées gardent les mêmes conditions (copyleft)., en: Changed versions keep the same terms (copyleft).}
      "no":
        claim: {not: {is: copyleft}}
        label: {fr: "Non, chacun choisit pour ce qu'il ajoute", en: "No, they choose for what they add"}
        hint: {fr: "Votre création se mélange plus facilement à d'autres.", en: Your work is easier to mix with others.}
        recap: {fr: Chacun choisit les conditions de ce qu'il ajoute., en: Others choose the terms for what they add.}
  reach:
    kinds: [software]
    if: {is: copyleft}
    ask:
      fr: Jusqu'où cette règle doit-elle aller ?
      en: How far should that rule go?
    options:
      file:
        claim: {copyleft: file}
        label: {fr: Mes fichiers seulement, en: My files only}
        hint: {fr: Les fichiers qu'on ajoute peuvent rester fermés., en: Files that others add may stay closed.}
        recap: {fr: Le copyleft s'arrête à vos fichiers., en: The copyleft stops at your files.}
      library:
        claim: {copyleft: library}
        label: {fr: Toute ma bibliothèque, en: My whole library}
        hint: {fr: Un programme qui l'appelle peut rester fermé., en: A program that calls it may stay closed.}
        recap: {fr: "Le copyleft couvre votre bibliothèque, pas les programmes qui l'utilisent.", en: "The copyleft covers your library, not the programs that use it."}
      work:
        claim: {copyleft: work}
        label: {fr: Tout le programme, en: The whole program}
        hint: {fr: Dès qu'on en diffuse des copies., en: As soon as copies are given out.}
        recap: {fr: "Le copyleft couvre tout le programme, quand on en diffuse des copies.", en: "The copyleft covers the whole program, when copies are given out."}
      network:
        claim: {copyleft: network}
        label: {fr: "Tout le programme, même en ligne", en: "The whole program, even online"}
        hint: {fr: Même s'il ne fait que tourner sur un serveur., en: Even if it only runs on a server.}
        recap: {fr: Le copyleft vaut aussi pour un service en ligne., en: The copyleft covers online services too.}
  credit:
    if: {allows: share}
    ask:
      fr: Voulez-vous exiger qu'ils vous citent ?
      en: Do you want to require them to credit you?
    options:
      "yes":
        claim: {requires: credit}
        label: {fr: "Oui, ils doivent me citer", en: "Yes, they must credit me"}
        hint: {fr: Votre nom suit votre création., en: Your name goes with your work.}
        recap: {fr: Il faut vous citer., en: Others must credit you.}
      "no":
        claim: {not: {requires: credit}}
        label: {fr: "Non, je ne pose aucune condition", en: "No, I set no condition"}
        hint: {fr: "En France, vous gardez quand même votre droit moral.", en: "In France, you still keep your moral rights."}
        recap: {fr: Vous n'exigez pas qu'on vous cite., en: You do not require credit.}
