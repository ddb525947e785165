extends: [families/cc-by-nc, families/cc-2.0]
short: CC BY-NC 2.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale 2.0 Générique
  en: Creative Commons Attribution-NonCommercial 2.0 Generic
url:
  fr: https://creativecommons.org/licenses/by-nc/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc/2.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc/2.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc/2.0/legalcode
forbids:
  commercial: 4(b)
requires:
  credit: 4(c)
  state-changes: 4(c)
terms:
  credit-title: 4(c)
  credit-link: 4(c)
