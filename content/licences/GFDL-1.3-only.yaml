extends: [families/gfdl-1.3]
short: GFDL 1.3
name:
  fr: Licence de documentation libre GNU 1.3 seulement
  en: GNU Free Documentation License 1.3 only
