lost:
  fr: La connexion est coupée. Vérifiez l'écran quand elle reviendra, et recommencez s'il le faut.
  en: The connection is down. Check the screen when it is back, and try again if need be.
reconnecting:
  fr: Connexion perdue. Nouvel essai en cours… Ce qui a été joué est enregistré.
  en: Connection lost. Trying again… What has been played is saved.
no-kernel:
  fr: Python ne répond pas. Attendez la fin de la cellule en cours, ou relancez celle-ci (dans Voilà, rechargez la page).
  en: Python is not answering. Wait for the running cell to end, or run this one again (in Voilà, reload the page).
download: {fr: Télécharger la partie, en: Download the game}
