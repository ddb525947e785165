extends: [families/gnu-2]
osi: "yes"
url:
  fr: https://www.gnu.org/licenses/old-licenses/lgpl-2.1.fr.html
  en: https://www.gnu.org/licenses/old-licenses/lgpl-2.1.html
summary:
  fr: Un copyleft limité à la bibliothèque. Elle reste libre, même modifiée ; un programme fermé peut l'utiliser, si on peut la remplacer.
  en: A copyleft limited to the library. It stays free, even when changed; a closed program may use it, as long as it can be replaced.
allows:
  convert: "4"
requires:
  state-changes: 2(b)
  same-licence: {reach: library, clause: 2(c), also: [share, convert]}
  source:
    clause: "4"
    says:
      fr: Ceux qui reçoivent la bibliothèque doivent pouvoir obtenir son code source, mais pas celui du programme qui l'utilise.
      en: Whoever receives the library must be able to get its source code, but not that of the program that uses it.
counts:
  link:
    as: collect
    clause: "6"
    says:
      fr: Un programme qui ne fait qu'utiliser la bibliothèque peut avoir sa propre licence, si on peut y remplacer la bibliothèque par une autre version.
      en: A program that only uses the library may have its own licence, as long as the library can be replaced in it with another version.
forbids:
  add-restrictions: "10"
terms:
  no-warranty: "15"
refuses:
  patent-termination: "10"
  advertising: "10"
  no-drm: "10"
outlets:
  - to: [GPL-2.0-only, GPL-2.0-or-later, GPL-3.0-only, GPL-3.0-or-later]
    how: offered
    clause: "3"
