domain: software
osi: "yes"
short: 0BSD
name:
  fr: Licence BSD zéro clause
  en: BSD Zero Clause License
url: https://opensource.org/license/0bsd
summary:
  fr: On peut tout faire, sans aucune condition.
  en: You may do anything, with no condition at all.
grant: Permission to use
terms:
  no-warranty: AS IS
