extends: [families/gpl-3.0]
short: GPL 3.0
name:
  fr: Licence publique générale GNU 3.0 seulement
  en: GNU General Public License 3.0 only
