extends: [families/cc-by-nc-nd, families/cc-3.0, families/cc-before-4-nd]
short: CC BY-NC-ND 3.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale - Pas de Modification 3.0 non transposé
  en: Creative Commons Attribution-NonCommercial-NoDerivs 3.0 Unported
url:
  fr: https://creativecommons.org/licenses/by-nc-nd/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-nd/3.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc-nd/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-nd/3.0/legalcode
forbids:
  commercial: 4(b)
requires:
  credit: 4(c)
terms:
  credit-title: 4(c)
  credit-link: 4(c)
  no-endorsement: 4(c)
