summary:
  fr: On peut diffuser et adapter en citant l'auteur, mais pas dans un but commercial.
  en: You may share and adapt with credit to the author, but not for a commercial purpose.
