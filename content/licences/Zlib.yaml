domain: software
osi: "yes"
short: zlib
name:
  fr: Licence zlib
  en: zlib License
url: https://zlib.net/zlib_license.html
summary:
  fr: On peut tout faire, sans se dire l'auteur de l'original. Le code source garde la licence et signale ses modifications.
  en: You may do anything but claim to have written the original. Source code keeps the licence and marks its changes.
grant: Permission is granted
requires:
  credit:
    clause: "3"
    unless: &compiled
      fr: si on ne diffuse que le programme compilé, sans son code source
      en: if you give out only the compiled program, without its source code
    says:
      fr: Le code source qu'on diffuse doit garder la mention de ses auteurs. Un programme compilé en est dispensé.
      en: Source code that you give out must keep the notice of its authors. A compiled program is exempt.
  notice:
    clause: "3"
    unless: *compiled
    says:
      fr: Le code source qu'on diffuse doit garder le texte de la licence. Un programme compilé en est dispensé.
      en: Source code that you give out must keep the licence's text. A compiled program is exempt.
  state-changes:
    clause: "2"
    unless: *compiled
terms:
  conditions: following restrictions
  credit-is-notice: "3"
  full-text: "3"
  no-warranty: as-is
