extends: [families/gpl-2.0]
short: GPL 2.0
name:
  fr: Licence publique générale GNU 2.0 seulement
  en: GNU General Public License 2.0 only
