domain: software
osi: "yes"
short: MIT-0
name:
  fr: Licence MIT sans attribution
  en: MIT No Attribution
url: https://opensource.org/license/mit-0
summary:
  fr: On peut tout faire, sans aucune condition.
  en: You may do anything, with no condition at all.
grant: Permission is hereby granted
terms:
  no-warranty: AS IS
