extends: [families/gpl-2.0]
short: GPL 2.0+
name:
  fr: Licence publique générale GNU 2.0 ou ultérieure
  en: GNU General Public License 2.0 or later
outlets:
  - to: [GPL-2.0-only, GPL-3.0-only, GPL-3.0-or-later]
    how: offered
    clause: "9"
