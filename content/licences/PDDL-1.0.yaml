domain: data
kind: dedication
osi: "no"
short: PDDL 1.0
name: Open Data Commons Public Domain Dedication and License 1.0
url: https://opendatacommons.org/licenses/pddl/1-0/
summary:
  fr: Le producteur renonce à ses droits sur la base de données. On peut tout faire, sans condition.
  en: The maker gives up the rights in the database. You may do anything, with no condition.
grant: "3.1"
forbids:
  patents: "4.2"
terms:
  irrevocable:
    clause: "3.1"
    says: {fr: "Le producteur n'a plus aucun droit à reprendre, ni ses héritiers.", en: "Neither the maker nor the heirs have any right left to take back."}
  no-warranty: "5.1"
  no-trademark: "4.3"
