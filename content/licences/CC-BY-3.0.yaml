extends: [families/cc-by, families/cc-3.0]
short: CC BY 3.0
name:
  fr: Creative Commons Attribution 3.0 non transposé
  en: Creative Commons Attribution 3.0 Unported
url:
  fr: https://creativecommons.org/licenses/by/3.0/deed.fr
  en: https://creativecommons.org/licenses/by/3.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by/3.0/deed.fr
  en: https://creativecommons.org/licenses/by/3.0/legalcode
requires:
  credit: 4(b)
  state-changes: 3(b)
terms:
  credit-title: 4(b)
  credit-link: 4(b)
  no-endorsement: 4(b)
