summary:
  fr: On peut seulement diffuser l'œuvre telle quelle, en citant l'auteur et sans but commercial.
  en: You may only share the work as it is, with credit to the author and for non-commercial purposes.
