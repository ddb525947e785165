domain: data
osi: "no"
short: OGL 3.0
name:
  fr: Open Government Licence 3.0 (Royaume-Uni)
  en: Open Government Licence 3.0 (United Kingdom)
url: https://www.nationalarchives.gov.uk/doc/open-government-licence/version/3/
summary:
  fr: La licence des données publiques britanniques. On peut tout faire, même vendre, en citant la source.
  en: The licence of British public data. You may do anything, even sell, if you acknowledge the source.
grant: You are free to
forbids:
  patents: Exemptions
requires:
  credit: You must
  notice:
    clause: You must
    unless: {fr: si le support ne permet pas de donner un lien, en: if the medium does not allow a link}
    says: {fr: Il faut donner un lien vers la licence quand c'est possible., en: You must link to the licence where possible.}
counts:
  host-modified: {as: share-modified, clause: You are free to}
terms:
  conditions: You must
  irrevocable:
    clause: perpetual
    says: {fr: L'autorisation est donnée pour toujours à qui respecte les conditions., en: The permission is perpetual for whoever keeps to the terms.}
  non-exclusive: non-exclusive
  royalty-free: royalty-free
  no-warranty: No warranty
  no-endorsement: Non-endorsement
  no-trademark: Exemptions
outlets:
  - to: [CC-BY-4.0, ODC-By-1.0]
    how: adaptation
    clause: These terms are compatible
