extends: [families/cc-by-nd, families/cc-4.0, families/cc-4.0-nd]
short: CC BY-ND 4.0
name:
  fr: Creative Commons Attribution - Pas de Modification 4.0 International
  en: Creative Commons Attribution-NoDerivatives 4.0 International
url:
  fr: https://creativecommons.org/licenses/by-nd/4.0/deed.fr
  en: https://creativecommons.org/licenses/by-nd/4.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nd/4.0/legalcode.fr
  en: https://creativecommons.org/licenses/by-nd/4.0/legalcode.en
