summary:
  fr: On peut tout faire, même vendre, à condition de citer l'auteur.
  en: You may do anything, even sell, as long as you credit the author.
