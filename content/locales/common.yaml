and: {fr: et, en: and}
or: {fr: ou, en: or}
"yes": {fr: Oui, en: "Yes"}
"no": {fr: Non, en: "No"}
depends: {fr: Ça dépend, en: It depends}
close: {fr: Fermer, en: Close}
cancel: {fr: Annuler, en: Cancel}
back: {fr: Retour, en: Back}
loading: {fr: Chargement…, en: Loading…}
product: {fr: Libre ou pas libre, en: Libre ou pas libre}
disclaimer:
  fr: Outil pédagogique, qu'aucun juriste n'a relu. Ce n'est pas un conseil juridique.
  en: A teaching aid that no lawyer has reviewed. It is not legal advice.
illegal-move: {fr: "{why} (règle {rule})", en: "{why} (rule {rule})"}
illegal-move-at: {fr: "Coup {number} refusé, {move} : {refusal}", en: "Move {number} refused, {move}: {refusal}"}
fault: {fr: "{where} : {cause}", en: "{where}: {cause}"}
unknown-language:
  fr: "La langue « {language} » n'est pas proposée : choisissez « fr » ou « en »."
  en: "The language “{language}” is not offered: choose “fr” or “en”."
