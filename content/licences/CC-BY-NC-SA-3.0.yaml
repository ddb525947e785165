extends: [families/cc-by-nc-sa, families/cc-3.0, families/cc-before-4-sa]
short: CC BY-NC-SA 3.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale - Partage dans les Mêmes Conditions 3.0 non transposé
  en: Creative Commons Attribution-NonCommercial-ShareAlike 3.0 Unported
url:
  fr: https://creativecommons.org/licenses/by-nc-sa/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-sa/3.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc-sa/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-sa/3.0/legalcode
forbids:
  commercial: 4(c)
requires:
  credit: 4(d)
  state-changes: 3(b)
terms:
  credit-title: 4(d)
  credit-link: 4(d)
  no-endorsement: 4(d)
outlets:
  - to: [CC-BY-NC-SA-4.0]
    how: adaptation
    clause: 4(b)
    says:
      fr: Une adaptation peut passer à une version plus récente de la même licence.
      en: An adaptation may move to a later version of the same licence.
