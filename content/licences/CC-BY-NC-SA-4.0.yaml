extends: [families/cc-by-nc-sa, families/cc-4.0, families/cc-4.0-nc, families/cc-4.0-sa]
short: CC BY-NC-SA 4.0
name:
  fr: Creative Commons Attribution - Pas d'Utilisation Commerciale - Partage dans les Mêmes Conditions 4.0 International
  en: Creative Commons Attribution-NonCommercial-ShareAlike 4.0 International
url:
  fr: https://creativecommons.org/licenses/by-nc-sa/4.0/deed.fr
  en: https://creativecommons.org/licenses/by-nc-sa/4.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-nc-sa/4.0/legalcode.fr
  en: https://creativecommons.org/licenses/by-nc-sa/4.0/legalcode.en
