domain: software
osi: "yes"
url:
  fr: https://www.gnu.org/licenses/lgpl-3.0.fr.html
  en: https://www.gnu.org/licenses/lgpl-3.0.html
summary:
  fr: Un copyleft limité à la bibliothèque. Elle reste libre, même modifiée ; un programme fermé peut l'utiliser, si on peut la remplacer.
  en: A copyleft limited to the library. It stays free, even when changed; a closed program may use it, as long as it can be replaced.
# This text is a set of permissions added to the GPL 3.0, whose sections the other facts cite.
incorporates: GPL-3.0-only
requires:
  same-licence: {reach: library, clause: "2", also: [share, convert]}
  source:
    clause: "6"
    of: GPL-3.0-only
    says:
      fr: Ceux qui reçoivent la bibliothèque doivent pouvoir obtenir son code source, mais pas celui du programme qui l'utilise.
      en: Whoever receives the library must be able to get its source code, but not that of the program that uses it.
depends:
  add-drm:
    clause: "4"
    on:
      fr: si le verrou n'empêche pas de modifier ou de remplacer la bibliothèque
      en: if the lock does not prevent changing or replacing the library
    says:
      fr: Rien ne doit empêcher de modifier la bibliothèque contenue dans le programme.
      en: Nothing may prevent changing the library that the program holds.
counts:
  link:
    as: collect
    clause: "4"
    says:
      fr: Un programme qui ne fait qu'utiliser la bibliothèque peut avoir sa propre licence, si on peut y remplacer la bibliothèque par une autre version.
      en: A program that only uses the library may have its own licence, as long as the library can be replaced in it with another version.
outlets:
  - to: [GPL-3.0-only]
    how: offered
    clause: 2(b)
