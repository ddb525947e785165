# The rows and short answers of a comparison.
count:
  fr: "On compare de {fewest} à {most} licences, et non {count}."
  en: "A comparison takes {fewest} to {most} licences, not {count}."
group-nature: {fr: Libre ou pas libre, en: Free or not}
group-rights: {fr: Peut-on…, en: May you…}
group-duties: {fr: "Quand on diffuse, faut-il…", en: "When you give it out, must you…"}
group-software: {fr: Pour un logiciel, en: For software}
row-free: {fr: "Est-ce libre ?", en: "Is it free?"}
row-share: {fr: "Diffuser des copies ?", en: "Give out copies?"}
row-commercial: {fr: "Diffuser dans un but commercial ?", en: "Give it out for a commercial purpose?"}
row-modify: {fr: "Modifier pour soi ?", en: "Change it for yourself?"}
row-share-modified: {fr: "Diffuser une version modifiée ?", en: "Give out a changed version?"}
row-add-drm: {fr: "Verrouiller les copies par un DRM ?", en: "Lock copies with DRM?"}
row-credit: {fr: "Citer l'auteur ?", en: "Credit the author?"}
row-notice: {fr: "Mentionner la licence ?", en: "State the licence?"}
row-state-changes: {fr: "Signaler les modifications ?", en: "Say what you changed?"}
row-same-licence: {fr: "Garder la même licence ?", en: "Keep the same licence?"}
row-source: {fr: "Fournir le code source ?", en: "Provide the source code?"}
row-link:
  fr: "Peut-on s'en servir comme bibliothèque dans un programme fermé ?"
  en: "May you use it as a library in a closed program?"
row-host:
  fr: "Peut-on faire d'une version modifiée un service en ligne, sans fournir le code source ?"
  en: "May you run a changed version as an online service, without providing the source code?"
row-patents: {fr: "L'usage des brevets est-il accordé par écrit ?", en: "Is the use of patents expressly granted?"}
status-yes: {fr: Oui, en: "Yes"}
status-no: {fr: Non, en: "No"}
status-depends: {fr: Ça dépend, en: It depends}
status-limited: {fr: "Oui, avec des limites", en: "Yes, within limits"}
status-required: {fr: Obligatoire, en: Required}
status-sometimes: {fr: Dans certains cas, en: In some cases}
status-not-required: {fr: Pas exigé, en: Not required}
status-moot: {fr: La question ne se pose pas, en: Does not arise}
status-reach-file: {fr: Pour les fichiers d'origine, en: For the original files}
status-reach-library: {fr: Pour la bibliothèque, en: For the library}
status-reach-work: {fr: Pour toute la version modifiée, en: For the whole changed version}
status-reach-network: {fr: "Pour tout le programme, même en ligne", en: "For the whole program, even online"}
status-reach-service: {fr: Pour tout le service, en: For the whole service}
no-clause: {fr: "{short}, aucune clause", en: "{short}, no clause"}
