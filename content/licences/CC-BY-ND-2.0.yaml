extends: [families/cc-by-nd, families/cc-2.0, families/cc-before-4-nd]
short: CC BY-ND 2.0
name:
  fr: Creative Commons Attribution - Pas de Modification 2.0 Générique
  en: Creative Commons Attribution-NoDerivs 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by-nd/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nd/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nd/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nd/2.0/legalcode
requires:
  credit: 4(b)
terms:
  credit-title: 4(b)
  credit-link: 4(b)
