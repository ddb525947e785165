extends: [families/cc-by-nc, families/cc-4.0, families/cc-4.0-nc]
short: CC BY-NC 4.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale 4.0 International
  en: Creative Commons Attribution-NonCommercial 4.0 International
url:
  fr: https://creativecommons.org/licenses/by-nc/4.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc/4.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc/4.0/legalcode.fr
  en: https://creativecommons.org/licenses/by-nc/4.0/legalcode.en
