extends: [families/mit]
osi: "yes"
short: MIT
name:
  fr: Licence MIT
  en: MIT License
url: https://opensource.org/license/mit
summary:
  fr: On peut tout faire, même un logiciel fermé, en gardant la mention de copyright et le texte de la licence.
  en: You may do anything, even make closed software, as long as you keep the copyright notice and the licence's text.
