summary:
  fr: On peut diffuser et adapter en citant l'auteur, sans but commercial ; les adaptations gardent la même licence.
  en: You may share and adapt with credit to the author, for non-commercial purposes; adaptations keep the same licence.
