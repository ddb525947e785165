extends: [families/bsd]
osi: "yes"
short:
  fr: BSD 2 clauses
  en: BSD 2-Clause
name:
  fr: Licence BSD à 2 clauses
  en: BSD 2-Clause License
url: https://opensource.org/license/bsd-2-clause
summary:
  fr: On peut tout faire, même un logiciel fermé, en gardant la mention de copyright et le texte de la licence.
  en: You may do anything, even make closed software, as long as you keep the copyright notice and the licence's text.
