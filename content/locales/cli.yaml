main:
  fr: Ouvre le tableau de bord de « Libre ou pas libre » dans le navigateur.
  en: Opens the dashboard of “Libre ou pas libre” in the browser.
port: {fr: "Le port à utiliser (par défaut, 8888 ou le suivant).", en: "The port to use (8888 or the next free one by default)."}
no-browser: {fr: Affiche l'adresse sans ouvrir le navigateur., en: Print the address without opening the browser.}
lang: {fr: La langue des messages., en: The language of messages.}
lab:
  fr: Ouvre JupyterLab sur une copie des leçons, dans le dossier FOLDER ou dans celui des données. Un fichier modifié n'est jamais remplacé.
  en: Opens JupyterLab on a copy of the lessons, in FOLDER or in the data folder. A changed file is never replaced.
