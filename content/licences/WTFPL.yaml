domain: software
osi: "no"
short: WTFPL
name:
  fr: WTFPL, version 2
  en: WTFPL, version 2
url: http://www.wtfpl.net/about/
summary:
  fr: Une seule phrase, volontairement grossière, qui permet de faire tout ce qu'on veut. Elle ne dit rien de la garantie.
  en: One sentence, rude on purpose, that lets you do whatever you want. It says nothing of a warranty.
grant: "0"
