extends: [families/cc-by-nd, families/cc-3.0, families/cc-before-4-nd]
short: CC BY-ND 3.0
name:
  fr: Creative Commons Attribution - Pas de Modification 3.0 non transposé
  en: Creative Commons Attribution-NoDerivs 3.0 Unported
url:
  fr: https://creativecommons.org/licenses/by-nd/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nd/3.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nd/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nd/3.0/legalcode
requires:
  credit: 4(b)
terms:
  credit-title: 4(b)
  credit-link: 4(b)
  no-endorsement: 4(b)
