domain: software
osi: "yes"
short: Apache 2.0
name:
  fr: Licence Apache 2.0
  en: Apache License 2.0
url: https://www.apache.org/licenses/LICENSE-2.0
summary:
  fr: On peut tout faire, même un logiciel fermé, en gardant les mentions et en signalant les fichiers modifiés. L'usage des brevets est accordé.
  en: You may do anything, even make closed software, if you keep the notices and mark changed files. The use of patents is granted.
grant: "2"
allows:
  share: "4"
  share-modified: "4"
  patents: "3"
requires:
  credit:
    clause: "4"
    says:
      fr: Il faut garder les mentions de copyright, et celles du fichier NOTICE s'il existe.
      en: You must keep the copyright notices, and those of the NOTICE file if there is one.
  notice: 4(a)
  state-changes: 4(b)
counts:
  link: {as: collect, clause: "1"}
terms:
  conditions: "4"
  irrevocable: "2"
  non-exclusive: "2"
  royalty-free: "2"
  no-warranty: "7"
  no-trademark: "6"
  credit-is-notice: 4(c)
  full-text: 4(a)
  patent-termination: "3"
