extends: [families/gfdl-1.3]
short: GFDL 1.3+
name:
  fr: Licence de documentation libre GNU 1.3 ou ultérieure
  en: GNU Free Documentation License 1.3 or later
outlets:
  - to: [GFDL-1.3-only]
    how: offered
    clause: "10"
