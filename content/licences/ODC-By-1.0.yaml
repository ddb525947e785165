extends: [families/odc]
short: ODC-By 1.0
name: Open Data Commons Attribution License 1.0
url: https://opendatacommons.org/licenses/by/1-0/
summary:
  fr: Pour les bases de données. On peut tout faire, même vendre, en citant la base et en gardant sa licence avec elle.
  en: For databases. You may do anything, even sell, if you credit the database and keep its licence with it.
forbids:
  add-restrictions: "4.4"
terms:
  own-terms: 4.2(a)
