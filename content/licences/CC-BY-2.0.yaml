extends: [families/cc-by, families/cc-2.0]
short: CC BY 2.0
name:
  fr: Creative Commons Attribution 2.0 Générique
  en: Creative Commons Attribution 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by/2.0/deed.fr
  en: https://creativecommons.org/licenses/by/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by/2.0/deed.fr
  en: https://creativecommons.org/licenses/by/2.0/legalcode
requires:
  credit: 4(b)
  state-changes: 4(b)
terms:
  credit-title: 4(b)
  credit-link: 4(b)
