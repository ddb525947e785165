extends: [families/lgpl-2.1]
short: LGPL 2.1
name:
  fr: Licence publique générale amoindrie GNU 2.1 seulement
  en: GNU Lesser General Public License 2.1 only
