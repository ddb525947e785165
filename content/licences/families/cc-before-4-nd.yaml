allows:
  share: 3(b)
forbids:
  modify:
    clause: "3"
    says:
      fr: Avant la version 4.0, la licence n'accorde pas le droit de faire une adaptation, même pour soi.
      en: Before version 4.0, the licence grants no right to make an adaptation, even for yourself.
  share-modified: "3"
  host-modified: "3"
