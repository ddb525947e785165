summary:
  fr: On peut diffuser et même vendre l'œuvre telle quelle en citant l'auteur, mais pas diffuser une adaptation.
  en: You may share and even sell the work as it is, with credit to the author, but not share an adaptation.
