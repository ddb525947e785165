extends: [families/gnu-3]
osi: "yes"
url:
  fr: https://www.gnu.org/licenses/gpl-3.0.fr.html
  en: https://www.gnu.org/licenses/gpl-3.0.html
summary:
  fr: On peut tout faire, même vendre. Qui diffuse le programme, modifié ou non, fournit le code source et garde la licence pour l'ensemble.
  en: You may do anything, even sell. Whoever gives out the program, changed or not, provides the source and keeps the licence for the whole.
allows:
  host-modified:
    clause: "2"
    says:
      fr: Faire tourner un programme sur son serveur, ce n'est pas en diffuser des copies.
      en: Running a program on your server is not giving out copies of it.
outlets:
  - to: [AGPL-3.0-only, AGPL-3.0-or-later]
    how: side-by-side
    clause: "13"
