extends: [families/bsd]
osi: "no"
short:
  fr: BSD 4 clauses
  en: BSD 4-Clause
name:
  fr: Licence BSD à 4 clauses
  en: BSD 4-Clause License
url: https://spdx.org/licenses/BSD-4-Clause.html
summary:
  fr: La BSD d'origine. On peut tout faire en gardant les mentions, mais toute publicité doit aussi citer les auteurs.
  en: The original BSD. You may do anything if you keep the notices, but all advertising must credit the authors too.
terms:
  advertising: "3"
  no-endorsement: "4"
