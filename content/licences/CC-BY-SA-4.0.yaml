extends: [families/cc-by-sa, families/cc-4.0, families/cc-4.0-sa]
short: CC BY-SA 4.0
name:
  fr: Creative Commons Attribution - Partage dans les Mêmes Conditions 4.0 International
  en: Creative Commons Attribution-ShareAlike 4.0 International
url:
  fr: https://creativecommons.org/licenses/by-sa/4.0/deed.fr
  en: https://creativecommons.org/licenses/by-sa/4.0/deed.en
text:
  fr: https://creativecommons.org/licenses/by-sa/4.0/legalcode.fr
  en: https://creativecommons.org/licenses/by-sa/4.0/legalcode.en
outlets:
  - to: [GPL-3.0-only, LAL-1.3]
    how: adaptation
    clause: 3(b)(1)
    url: https://creativecommons.org/share-your-work/licensing-considerations/compatible-licenses/
