domain: software
kind: dedication
osi: "yes"
short: Unlicense
name: The Unlicense
url: https://unlicense.org/
summary:
  fr: L'auteur renonce à ses droits sur le logiciel. On peut tout faire, sans condition ; en France, le droit moral demeure.
  en: The author gives up the rights in the software. You may do anything, with no condition; in France, moral rights remain.
grant: Anyone is free
terms:
  irrevocable:
    clause: in perpetuity
    says: {fr: La renonciation vaut pour toujours., en: The waiver is for ever.}
  no-warranty: AS IS
