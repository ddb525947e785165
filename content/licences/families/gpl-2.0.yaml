extends: [families/gnu-2]
osi: "yes"
url:
  fr: https://www.gnu.org/licenses/old-licenses/gpl-2.0.fr.html
  en: https://www.gnu.org/licenses/old-licenses/gpl-2.0.html
summary:
  fr: On peut tout faire, même vendre. Qui diffuse le programme, modifié ou non, fournit le code source et garde la licence pour l'ensemble.
  en: You may do anything, even sell. Whoever gives out the program, changed or not, provides the source and keeps the licence for the whole.
allows:
  convert: "3"
requires:
  state-changes: 2(a)
  same-licence:
    reach: work
    clause: 2(b)
    also: [share, convert]
    says:
      fr: Le programme diffusé doit être tout entier sous cette licence, y compris le code qu'on y ajoute.
      en: The program that you give out must be under this licence as a whole, including the code that you add.
  source: "3"
counts:
  link: {as: share-modified, clause: 2(b)}
forbids:
  add-restrictions: "6"
terms:
  no-warranty: "11"
refuses:
  patent-termination: "6"
  advertising: "6"
  no-drm: "6"
