# Claims as labels, and what is wrong with a claim or a question.
allows.yes: {fr: "On peut {act}{how}", en: "You may {act}{how}"}
allows.no: {fr: "On ne peut pas {act}{how}", en: "You may not {act}{how}"}
requires.yes: {fr: "Oblige à {duty}", en: "Requires you to {duty}"}
requires.no: {fr: "N'oblige pas à {duty}", en: "Does not require you to {duty}"}
when: {fr: "{claim} pour {act}", en: "{claim} in order to {act}"}
freedom.yes: {fr: "Donne la liberté {freedom}", en: "Gives the freedom {freedom}"}
freedom.no: {fr: "Ne donne pas la liberté {freedom}", en: "Does not give the freedom {freedom}"}
copyleft.yes: {fr: "A un copyleft qui couvre {reach}, et rien de plus", en: "Has a copyleft that covers {reach}, and no more"}
copyleft.no: {fr: "N'a pas un copyleft qui couvre exactement {reach}", en: "Has no copyleft that covers exactly {reach}"}
copyleft-at-least.yes: {fr: "A un copyleft qui couvre au moins {reach}", en: "Has a copyleft that covers at least {reach}"}
copyleft-at-least.no: {fr: "N'a pas de copyleft qui couvre {reach}", en: "Has no copyleft that covers {reach}"}
reach.file: {fr: les fichiers d'origine, en: the original files}
reach.library: {fr: la bibliothèque, en: the library}
reach.work: {fr: toute la version modifiée, en: the whole changed version}
reach.network: {fr: le programme proposé en ligne, en: the program offered online}
reach.service: {fr: tous les programmes d'un service, en: all the programs of a service}
adaptation-under.yes: {fr: "Permet de publier une adaptation {under}", en: "Lets you publish an adaptation {under}"}
adaptation-under.no: {fr: "Ne permet pas de publier une adaptation {under}", en: "Does not let you publish an adaptation {under}"}

is.free.yes: {fr: Est libre, en: Is free (libre)}
is.free.no: {fr: N'est pas libre, en: Is not free (libre)}
is.osi-approved.yes: {fr: Est approuvée par l'OSI, en: Is approved by the OSI}
is.osi-approved.no: {fr: N'est pas approuvée par l'OSI, en: Is not approved by the OSI}
is.copyleft.yes: {fr: Impose la même licence aux adaptations (copyleft), en: Imposes the same licence on adaptations (copyleft)}
is.copyleft.no: {fr: N'a pas de copyleft, en: Has no copyleft}
is.permissive.yes: {fr: Est libre et sans copyleft (permissive), en: Is free with no copyleft (permissive)}
is.permissive.no: {fr: N'est pas permissive, en: Is not permissive}
is.unconditional.yes: {fr: "Permet tout, sans condition", en: "Allows everything, with no condition"}
is.unconditional.no: {fr: Pose des conditions ou des limites, en: Sets conditions or limits}
is.licence.yes: {fr: Est une licence, en: Is a licence}
is.licence.no: {fr: N'est pas une licence, en: Is not a licence}
is.gives-permission.yes: {fr: Autorise quelque chose à l'avance, en: Allows something in advance}
is.gives-permission.no: {fr: N'autorise rien à l'avance, en: Allows nothing in advance}
is.keeps-copyright.yes: {fr: Laisse à l'auteur son droit d'auteur, en: Leaves the copyright with the author}
is.keeps-copyright.no: {fr: Ne laisse à l'auteur que son droit moral, en: Leaves the author only moral rights}
is.protected.yes: {fr: Concerne une œuvre dont les droits n'ont pas expiré, en: Concerns a work whose rights have not expired}
is.protected.no: {fr: Concerne une œuvre dont les droits ont expiré, en: Concerns a work whose rights have expired}
is.irrevocable.yes: {fr: Donne une autorisation qu'on ne peut pas retirer, en: Gives a permission that cannot be withdrawn}
is.irrevocable.no: {fr: Ne donne aucune autorisation définitive, en: Gives no lasting permission}
is.non-exclusive.yes: {fr: Laisse l'auteur vendre son œuvre ou l'offrir autrement, en: Leaves the author free to sell the work or offer other terms}
is.non-exclusive.no: {fr: Ne laisse plus l'auteur fixer d'autres conditions, en: No longer lets the author set other terms}
is.patent-grant.yes: {fr: Accorde par écrit l'usage des brevets, en: Expressly grants the use of patents}
is.patent-grant.no: {fr: N'accorde pas par écrit l'usage des brevets, en: Does not expressly grant the use of patents}
is.no-warranty.yes: {fr: Écarte toute garantie, en: Rules out any warranty}
is.no-warranty.no: {fr: Ne dit rien de la garantie, en: Says nothing of a warranty}
is.for-software.yes: {fr: Est écrite pour les logiciels, en: Is written for software}
is.for-software.no: {fr: N'est pas écrite pour les logiciels, en: Is not written for software}
is.for-data.yes: {fr: Est écrite pour les données, en: Is written for data}
is.for-data.no: {fr: N'est pas écrite pour les données, en: Is not written for data}

menu.acts: {fr: Ce qu'on peut faire, en: What you may do}
menu.commercial: {fr: Dans un but commercial, en: For a commercial purpose}
menu.without: {fr: Sans respecter une condition, en: Skipping a condition}
menu.duties: {fr: Ce qu'il faut faire, en: What you must do}
menu.freedoms: {fr: Les quatre libertés, en: The four freedoms}
menu.traits: {fr: Ce qu'est la licence, en: What the licence is}
menu.copyleft: {fr: Portée du copyleft, en: Reach of the copyleft}

unknown-id: {fr: "Aucune licence de la bibliothèque n'a l'identifiant « {name} ».", en: "No licence in the library has the id “{name}”."}
unknown-act: {fr: "L'action « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no act “{name}”. Choose from: {known}."}
unknown-duty: {fr: "L'obligation « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no duty “{name}”. Choose from: {known}."}
unknown-trait: {fr: "La propriété « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no trait “{name}”. Choose from: {known}."}
unknown-freedom: {fr: "La liberté « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no freedom “{name}”. Choose from: {known}."}
unknown-reach: {fr: "La portée « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no reach “{name}”. Choose from: {known}."}
unknown-note: {fr: "La note « {name} » n'existe pas. Choisissez parmi : {known}.", en: "There is no note “{name}”. Choose from: {known}."}
not-a-flag: {fr: "« commercial » vaut True ou False, et non « {name} ».", en: "“commercial” is True or False, not “{name}”."}
shape:
  fr: "Une affirmation contient un seul de ces mots, suivi de deux-points (par exemple « allows: share ») : {known}."
  en: "A claim holds exactly one of these words, followed by a colon (for instance “allows: share”): {known}."
stray-key: {fr: "« {name} » ne s'emploie pas avec « {head} ».", en: "“{name}” does not go with “{head}”."}
double-not: {fr: "Deux « not » de suite s'annulent : retirez-les.", en: "Two “not” in a row cancel out: remove them."}
