extends: [families/agpl-3.0]
short: AGPL 3.0
name:
  fr: Licence publique générale GNU Affero 3.0 seulement
  en: GNU Affero General Public License 3.0 only
