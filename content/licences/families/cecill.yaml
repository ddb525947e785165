domain: software
grant: "5.3"
allows:
  use: "5.1"
  modify: "5.2"
  host-modified: "5.1"
  share: 5.3.1
  share-modified: 5.3.2
  patents:
    clause: "5"
    says:
      fr: L'auteur s'engage à ne pas opposer ses brevets à ceux qui utilisent le logiciel.
      en: The author undertakes not to enforce patents against those who use the software.
requires:
  credit: "6.4"
  notice: 5.3.1
  state-changes:
    clause: "5.2"
    says: {fr: Chaque modification doit porter le nom de son auteur et sa date., en: Each change must carry its author's name and its date.}
terms:
  conditions: "5.3"
  irrevocable:
    clause: "6.1"
    says:
      fr: L'auteur s'engage à laisser le logiciel sous cette licence pendant toute la durée de ses droits.
      en: The author undertakes to leave the software under this licence for as long as the rights last.
  no-warranty: "9.3"
  credit-is-notice: "6.4"
  full-text: 5.3.1
