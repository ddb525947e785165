unknown:
  fr: Cette demande n'est pas reconnue. Rechargez la page.
  en: That request is not recognised. Reload the page.
bad-parameter:
  fr: "La valeur donnée pour « {name} » n'est pas du bon type."
  en: "The value given for “{name}” is of the wrong type."
bad-upload:
  fr: Le fichier a été abîmé pendant l'envoi. Réessayez.
  en: The file was damaged on its way. Try again.
our-fault:
  fr: Le jeu a rencontré une erreur et n'a rien changé. Le détail est dans le journal du serveur.
  en: The game met an error and changed nothing. The details are in the server's log.
domain-works: {fr: "Textes, images, musique", en: "Texts, pictures, music"}
domain-software: {fr: Logiciels, en: Software}
domain-data: {fr: Données, en: Data}
domain-font: {fr: Polices de caractères, en: Fonts}
domain-hardware: {fr: Matériel, en: Hardware}
domain-documentation: {fr: Documentation, en: Documentation}
