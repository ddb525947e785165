extends: [families/cc-by-sa, families/cc-2.0, families/cc-before-4-sa]
short: CC BY-SA 2.0
name:
  fr: Creative Commons Attribution - Partage dans les Mêmes Conditions 2.0 Générique
  en: Creative Commons Attribution-ShareAlike 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by-sa/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-sa/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-sa/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-sa/2.0/legalcode
requires:
  credit: 4(c)
  state-changes: 4(c)
terms:
  credit-title: 4(c)
  credit-link: 4(c)
outlets:
  - to: [CC-BY-SA-3.0, CC-BY-SA-4.0]
    how: adaptation
    clause: 4(b)
    says:
      fr: Une adaptation peut passer à une version plus récente de la même licence.
      en: An adaptation may move to a later version of the same licence.
