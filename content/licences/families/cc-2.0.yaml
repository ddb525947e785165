extends: [families/cc-before-4]
counts:
  synchronise: {as: share-modified, clause: 1(b)}
