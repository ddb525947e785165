extends: [families/cc-by-nc-sa, families/cc-2.0, families/cc-before-4-sa]
short: CC BY-NC-SA 2.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale - Partage dans les Mêmes Conditions 2.0 Générique
  en: Creative Commons Attribution-NonCommercial-ShareAlike 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by-nc-sa/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-sa/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc-sa/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-sa/2.0/legalcode
forbids:
  commercial: 4(c)
requires:
  credit: 4(d)
  state-changes: 4(d)
terms:
  credit-title: 4(d)
  credit-link: 4(d)
outlets:
  - to: [CC-BY-NC-SA-3.0, CC-BY-NC-SA-4.0]
    how: adaptation
    clause: 4(b)
    says:
      fr: Une adaptation peut passer à une version plus récente de la même licence.
      en: An adaptation may move to a later version of the same licence.
