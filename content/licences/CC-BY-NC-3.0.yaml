extends: [families/cc-by-nc, families/cc-3.0]
short: CC BY-NC 3.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale 3.0 non transposé
  en: Creative Commons Attribution-NonCommercial 3.0 Unported
url:
  fr: https://creativecommons.org/licenses/by-nc/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc/3.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc/3.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc/3.0/legalcode
forbids:
  commercial: 4(b)
requires:
  credit: 4(c)
  state-changes: 3(b)
terms:
  credit-title: 4(c)
  credit-link: 4(c)
  no-endorsement: 4(c)
