extends: [families/cecill]
osi: "yes"
short: CeCILL 2.1
name:
  fr: Licence de logiciel libre CeCILL 2.1
  en: CeCILL Free Software License Agreement 2.1
url:
  fr: https://cecill.info/licences/Licence_CeCILL_V2.1-fr.html
  en: https://cecill.info/licences/Licence_CeCILL_V2.1-en.html
summary:
  fr: Un copyleft de droit français, proche de la GPL et compatible avec elle. Qui diffuse fournit le code source et garde la licence.
  en: A copyleft under French law, close to the GPL and compatible with it. Whoever gives it out provides the source and keeps the licence.
allows:
  collect: 5.3.3
forbids:
  add-restrictions: "6.1"
requires:
  same-licence:
    reach: work
    clause: 5.3.2
    also: [share, convert]
    says:
      fr: Le programme diffusé doit être tout entier sous cette licence, y compris le code qu'on y ajoute.
      en: The program that you give out must be under this licence as a whole, including the code that you add.
  source:
    clause: 5.3.1
    for:
      share-modified: 5.3.2
counts:
  link: {as: share-modified, clause: "1"}
outlets:
  - to: [GPL-2.0-only, GPL-2.0-or-later, GPL-3.0-only, GPL-3.0-or-later, AGPL-3.0-only, AGPL-3.0-or-later, EUPL-1.2]
    how: with-work
    clause: 5.3.4
    says:
      fr: L'ensemble prend alors la même version de la GPL, de l'AGPL ou de l'EUPL que l'autre code.
      en: The whole then takes the same version of the GPL, the AGPL or the EUPL as the other code.
