domain: software
osi: "yes"
short: Boost 1.0
name:
  fr: Licence logicielle Boost 1.0
  en: Boost Software License 1.0
url: https://www.boost.org/LICENSE_1_0.txt
summary:
  fr: On peut tout faire. Les mentions doivent rester dans le code source, mais pas dans un programme compilé.
  en: You may do anything. The notices must stay in source code, but not in a compiled program.
grant: Permission is hereby granted
requires:
  credit:
    clause: The copyright notices
    unless: &compiled
      fr: si on ne diffuse que le programme compilé, sans son code source
      en: if you give out only the compiled program, without its source code
    says:
      fr: Le code source qu'on diffuse doit garder la mention de ses auteurs. Un programme compilé en est dispensé.
      en: Source code that you give out must keep the notice of its authors. A compiled program is exempt.
  notice:
    clause: this entire statement
    unless: *compiled
    says:
      fr: Le code source qu'on diffuse doit garder le texte de la licence. Un programme compilé en est dispensé.
      en: Source code that you give out must keep the licence's text. A compiled program is exempt.
terms:
  conditions: subject to the following
  credit-is-notice: The copyright notices
  full-text: this entire statement
  no-warranty: AS IS
