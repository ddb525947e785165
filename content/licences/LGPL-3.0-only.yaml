extends: [families/lgpl-3.0]
short: LGPL 3.0
name:
  fr: Licence publique générale amoindrie GNU 3.0 seulement
  en: GNU Lesser General Public License 3.0 only
