format: 1
title: {fr: Images pour nos exposés, en: Pictures for our talks}
description: Un petit plateau pour la seconde.
squares: [CC0, CC BY, CC BY-NC, CC BY-ND, Tous droits réservés]
cards:
  - id: mugs
    text:
      fr: Je vends des tasses ornées de ce dessin, tel quel, en citant l'autrice.
      en: I sell mugs with this drawing on them, unchanged, crediting the author.
    claims:
      - {allows: share, commercial: true}
    notes: [moral-rights]
    explanation: Vendre est un usage commercial.
    freedom: share
  - text: Cette œuvre n'est pas libre, mais je peux en donner des copies.
    claims:
      - {not: {is: free}}
      - {allows: share}
    level: 2
  - text: C'est la licence du journal du lycée.
    ticks: [CC BY]
    explanation: Elle figure en dernière page.
    value: 5
