extends: [families/lgpl-3.0]
short: LGPL 3.0+
name:
  fr: Licence publique générale amoindrie GNU 3.0 ou ultérieure
  en: GNU Lesser General Public License 3.0 or later
outlets:
  - to: [LGPL-3.0-only]
    how: offered
    clause: "6"
  - to: [GPL-3.0-or-later]
    how: offered
    clause: 2(b)
