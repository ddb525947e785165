extends: [families/cc-by, families/cc-4.0]
short: CC BY 4.0
name:
  fr: Creative Commons Attribution 4.0 International
  en: Creative Commons Attribution 4.0 International
url:
  fr: https://creativecommons.org/licenses/by/4.0/deed.fr
  en: https://creativecommons.org/licenses/by/4.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by/4.0/legalcode.fr
  en: https://creativecommons.org/licenses/by/4.0/legalcode.en
