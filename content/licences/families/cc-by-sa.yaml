summary:
  fr: On peut tout faire, même vendre, en citant l'auteur ; les adaptations gardent la même licence.
  en: You may do anything, even sell, with credit to the author; adaptations keep the same licence.
