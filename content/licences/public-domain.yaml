extends: [families/expired]
short: {fr: Domaine public, en: Public domain}
name: {fr: Domaine public, en: Public domain}
summary:
  fr: Les droits d'exploitation ont expiré, en général 70 ans après la mort de l'auteur. On peut tout faire ; en France, le droit moral demeure.
  en: The economic rights have expired, usually 70 years after the author's death. You may do anything; in France, moral rights remain.
url: https://www.legifrance.gouv.fr/codes/article_lc/LEGIARTI000006278937
