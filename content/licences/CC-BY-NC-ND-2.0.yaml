extends: [families/cc-by-nc-nd, families/cc-2.0, families/cc-before-4-nd]
short: CC BY-NC-ND 2.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale - Pas de Modification 2.0 Générique
  en: Creative Commons Attribution-NonCommercial-NoDerivs 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by-nc-nd/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-nd/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc-nd/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-nd/2.0/legalcode
forbids:
  commercial: 4(b)
requires:
  credit: 4(c)
terms:
  credit-title: 4(c)
  credit-link: 4(c)
