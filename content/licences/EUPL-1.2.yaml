domain: software
osi: "yes"
short: EUPL 1.2
name:
  fr: Licence publique de l'Union européenne 1.2
  en: European Union Public Licence 1.2
url:
  fr: https://eur-lex.europa.eu/legal-content/FR/TXT/?uri=CELEX:32017D0863
  en: https://eur-lex.europa.eu/legal-content/EN/TXT/?uri=CELEX:32017D0863
summary:
  fr: Le copyleft de l'Union européenne. Il vaut aussi pour les services en ligne, et accepte le mélange avec une liste d'autres copylefts.
  en: The European Union's copyleft. It covers online services too, and accepts mixing with a list of other copylefts.
grant: "2"
allows:
  patents: "2"
forbids:
  add-restrictions: "5"
requires:
  credit: "5"
  notice: "5"
  state-changes: "5"
  same-licence: {reach: network, clause: "5", also: [share, convert]}
  source: "5"
counts:
  host-modified:
    as: share-modified
    clause: "1"
    says:
      fr: Donner accès en ligne aux fonctions essentielles du logiciel compte comme une diffusion.
      en: Giving online access to the software's essential functions counts as giving it out.
terms:
  non-exclusive: "2"
  royalty-free: "2"
  no-warranty: "7"
  no-trademark: "5"
  credit-is-notice: "5"
  full-text: "5"
outlets:
  - to: [GPL-2.0-only, GPL-2.0-or-later, GPL-3.0-only, GPL-3.0-or-later, AGPL-3.0-only, AGPL-3.0-or-later, LGPL-2.1-only, LGPL-2.1-or-later, LGPL-3.0-only, LGPL-3.0-or-later, MPL-2.0, CECILL-2.1, CC-BY-SA-3.0]
    how: with-work
    clause: "5"
    says:
      fr: L'annexe de l'EUPL nomme chaque version compatible. Une version future n'y entrera que si la Commission européenne l'ajoute.
      en: The EUPL's appendix names each compatible version. A future version joins it only if the European Commission adds it.
