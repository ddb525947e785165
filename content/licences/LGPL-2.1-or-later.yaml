extends: [families/lgpl-2.1]
short: LGPL 2.1+
name:
  fr: Licence publique générale amoindrie GNU 2.1 ou ultérieure
  en: GNU Lesser General Public License 2.1 or later
outlets:
  - to: [LGPL-2.1-only, LGPL-3.0-only, LGPL-3.0-or-later]
    how: offered
    clause: "13"
