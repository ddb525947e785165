extends: [families/mit]
osi: "no"
short: JSON
name:
  fr: Licence JSON
  en: JSON License
url: https://www.json.org/license.html
summary:
  fr: La licence MIT, plus une phrase qui réserve le logiciel au « Bien ». Cette limite d'usage suffit à la rendre non libre.
  en: The MIT License, plus a sentence that keeps the software for “Good”. That limit on use is enough to make it non-free.
forbids:
  any-purpose:
    clause: Good, not Evil
    says:
      fr: Le logiciel doit servir au « Bien » et non au « Mal », sans que le texte dise ce que c'est.
      en: The software must be used for “Good” and not “Evil”, which the text does not define.
