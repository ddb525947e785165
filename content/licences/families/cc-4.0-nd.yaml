allows:
  modify:
    clause: 2(a)(1)(B)
    says:
      fr: On peut adapter l'œuvre pour soi, tant qu'on ne diffuse pas le résultat.
      en: You may adapt the work for yourself, as long as you do not give out the result.
forbids:
  share-modified: 2(a)(1)(B)
  host-modified: 2(a)(1)(B)
