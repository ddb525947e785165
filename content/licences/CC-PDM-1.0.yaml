extends: [families/expired]
short: {fr: Marque du domaine public 1.0, en: Public Domain Mark 1.0}
name: {fr: Marque du domaine public 1.0, en: Public Domain Mark 1.0}
summary:
  fr: Une étiquette qui signale une œuvre déjà dans le domaine public. Elle n'accorde rien par elle-même, et celui qui la pose peut se tromper.
  en: A label that marks a work already in the public domain. It grants nothing by itself, and whoever applies it may be mistaken.
url:
  fr: https://creativecommons.org/publicdomain/mark/1.0/deed.fr
  en: https://creativecommons.org/publicdomain/mark/1.0/deed.en
