extends: [families/odc]
short: ODbL 1.0
name: Open Data Commons Open Database License 1.0
url: https://opendatacommons.org/licenses/odbl/1-0/
summary:
  fr: Un copyleft pour les bases de données, celui d'OpenStreetMap. Une base dérivée reste ouverte ; une carte tirée de la base doit seulement la citer.
  en: A copyleft for databases, used by OpenStreetMap. A derived database stays open; a map made from the database need only credit it.
allows:
  collect: 4.5(a)
depends:
  add-drm: &parallel
    clause: 4.7(b)
    on:
      fr: si on fournit aussi, sans supplément, une copie sans restriction
      en: if you also provide an unrestricted copy at no extra charge
    says:
      fr: Une copie verrouillée ou restreinte n'est permise qu'accompagnée d'une copie qui ne l'est pas.
      en: A locked or restricted copy is allowed only alongside one that is not.
  add-restrictions: *parallel
requires:
  same-licence:
    reach: work
    clause: 4.4(a)
    says:
      fr: Une base dérivée qu'on utilise en public doit rester sous cette licence.
      en: A derived database that you use in public must stay under this licence.
    for:
      share: &copy
        clause: 4.2(a)
        says: {fr: La base ne peut être diffusée que sous cette licence., en: The database may be given out only under this licence.}
      convert: *copy
  source:
    clause: "4.6"
    only: [share-modified]
    says:
      fr: Il faut offrir la base dérivée, ou la liste de ses modifications, dans un format lisible par une machine.
      en: You must offer the derived database, or the list of its changes, in a machine-readable form.
counts:
  excerpt:
    as: share-modified
    clause: 4.4(b)
    says:
      fr: Extraire une partie importante des données dans une nouvelle base, c'est créer une base dérivée.
      en: Extracting a substantial part of the data into a new database makes a derived database.
  produce:
    as: collect
    clause: 4.5(b)
    says:
      fr: Une carte ou un graphique tiré de la base n'est pas une base dérivée, et peut avoir sa propre licence. Si on a modifié la base pour le faire, il faut offrir cette base modifiée.
      en: A map or a chart made from the database is not a derived database, and may have its own licence. If you changed the database to make it, you must offer that changed database.
