extends: [families/bsd]
osi: "yes"
short:
  fr: BSD 3 clauses
  en: BSD 3-Clause
name:
  fr: Licence BSD à 3 clauses
  en: BSD 3-Clause License
url: https://opensource.org/license/bsd-3-clause
summary:
  fr: On peut tout faire en gardant la mention de copyright et la licence, sans se servir du nom des auteurs pour sa publicité.
  en: You may do anything if you keep the copyright notice and the licence, and do not use the authors' names to promote your product.
terms:
  no-endorsement: "3"
