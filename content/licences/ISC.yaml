extends: [families/mit]
osi: "yes"
short: ISC
name:
  fr: Licence ISC
  en: ISC License
url: https://www.isc.org/licenses/
summary:
  fr: On peut tout faire, même un logiciel fermé, en gardant la mention de copyright et le texte de la licence.
  en: You may do anything, even make closed software, as long as you keep the copyright notice and the licence's text.
grant: Permission to use
terms:
  conditions: provided that
