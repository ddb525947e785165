# A card is a sentence, true or false of each licence. Its claims say the same thing to the reasoner.
# An explanation is shown on every square, so it must be true of all eight.
# The ODbL does not cover the images in a database (§2.4): a card on a figure must be false of it either way.
# No card says that its data comes from a public body: French law opens such data even without a licence.
format: 1
title: {fr: Données et science ouvertes, en: Open data and open science}
description:
  fr: "Bases de données, thèses et figures. Une carte va sur une case si toute sa phrase est vraie pour une ressource protégée placée sous cette licence (même l'ODbL, faite pour les bases). « Je peux » veut dire : grâce à la licence, sans rien demander, en respectant les conditions dont la carte ne parle pas."
  en: "Databases, theses and figures. A card fits a square if everything it says is true of a protected resource under that licence (even the ODbL, which is meant for databases). “I may” means thanks to the licence, without asking, and meeting any conditions that the card does not mention."
squares: [CC0-1.0, etalab-2.0, CC-BY-4.0, ODbL-1.0, CC-BY-SA-4.0, CC-BY-NC-4.0, CC-BY-NC-ND-4.0, all-rights-reserved]
cards:
  # Level 1: reading is not reusing.
  - id: mirror-the-catalogue
    text:
      fr: "Notre bibliothèque peut republier tout ce catalogue de titres de thèses, intact et crédité, sur son site gratuit ouvert à tous."
      en: "Our library may republish this whole catalogue of thesis titles, unchanged and credited, on its website, open to everyone free of charge."
    claims:
      - {allows: share}
    level: 1
    idea: open-access-is-reusable
    freedom: share

  - id: read-but-ask
    text:
      fr: "Cet article se lit gratuitement dans une archive ouverte. Il me faut pourtant un accord pour le republier, intact et crédité, sur mon blog sans publicité."
      en: "This article is free to read in an open archive. Yet I need permission to repost it, unchanged and credited, on my advert-free blog."
    claims:
      - {forbids: share}
    notes: [protected-from-creation]
    level: 1
    idea: open-access-is-reusable
    freedom: share

  - id: paid-hiking-app
    text:
      fr: "Une entreprise peut livrer toute cette base de sentiers, intacte, avec sa source et sa licence, dans son application de randonnée payante."
      en: "A company may ship this whole database of footpaths, unchanged, with its source and licence, in its paid hiking app."
    claims:
      - {allows: share, commercial: true}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis
    freedom: use

  - id: correct-and-republish
    text:
      fr: "Je peux corriger et compléter toute cette base d'oiseaux, puis publier gratuitement ma version, créditée, sous la même licence."
      en: "I may correct and extend this whole bird database, then publish my version free of charge, credited, under the same licence."
    claims:
      - {allows: share-modified}
    level: 1
    idea: credit-is-permission
    freedom: improve

  - id: truly-open
    text:
      fr: "Ces données sont vraiment ouvertes : chacun peut les utiliser, les modifier et les repartager, dans n'importe quel but, même commercial."
      en: "This data is truly open: anyone may use it, change it and share it again, for any purpose, even a commercial one."
    claims:
      - {is: free}
    level: 1
    idea: all-cc-is-free

  - id: downloadable-not-open
    text:
      fr: "Cette base se télécharge gratuitement. Pourtant, elle n'est pas sous licence libre : certaines réutilisations demandent une autorisation."
      en: "This database costs nothing to download. Even so, it is not under a free (libre) licence: some kinds of reuse need permission."
    claims:
      - {not: {is: free}}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis

  - id: no-credit-required
    text:
      fr: "La licence me laisse republier toute cette base sans exiger aucune mention de sa source. L'honnêteté scientifique, elle, demande de la citer."
      en: "The licence lets me republish this whole database and requires no mention of its source. Scientific honesty still calls for a citation."
    claims:
      - {allows: share, without: [credit]}
    notes: [moral-rights]
    level: 1
    idea: cc0-means-no-duties
    freedom: share

  - id: open-but-credited
    text:
      fr: "La licence permet d'utiliser cette base météo dans n'importe quel but, même commercial. Quand je la rediffuse, je dois au moins en citer la source."
      en: "The licence lets me use this weather database for any purpose, even a commercial one. When I pass it on, I must at least credit its source."
    claims:
      - {freedom: use}
      - {requires: credit}
    level: 1
    idea: free-means-no-conditions
    freedom: use

  - id: my-thesis-not-for-sale
    text:
      fr: "C'est ma thèse. Chacun peut la republier gratuitement en me citant, mais aucun éditeur ne peut la vendre sans mon accord."
      en: "This is my thesis. Anyone may repost it free of charge, crediting me, but no publisher may sell it without my permission."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
    level: 1
    idea: all-cc-is-free
    freedom: share

  - id: ask-before-translating
    text:
      fr: "Il me faut un accord pour publier ma traduction intégrale de cet article, même gratuite, créditée et aux mêmes conditions que l'original."
      en: "I need permission to publish my full translation of this article, even free of charge, credited and on the same terms as the original."
    claims:
      - {forbids: share-modified}
    level: 1
    idea: open-access-is-reusable
    freedom: improve

  - id: public-course-dataset
    text:
      fr: "Pour que chacun s'exerce aux statistiques, je peux déposer toute cette base, intacte et créditée, dans mon cours gratuit ouvert à tous."
      en: "So that anyone can practise statistics, I may put this whole database, unchanged and credited, in my free course open to everyone."
    claims:
      - {allows: collect}
    notes: [teaching-exception]
    level: 1
    idea: school-allows-anything
    freedom: study

  - id: improvements-stay-open
    text:
      fr: "Notre association a créé cette base. Chacun peut publier une version enrichie, mais la licence oblige à la partager aux mêmes conditions."
      en: "Our association built this database. Anyone may publish an enriched version, but the licence makes them share it on the same terms."
    claims:
      - {allows: share-modified}
      - {requires: same-licence}
    level: 1
    idea: free-means-no-conditions
    freedom: improve

  - id: research-is-no-pass
    text:
      fr: "Une entreprise a créé cette base. Même pour que d'autres chercheurs vérifient mes calculs, il me faut un accord pour la publier gratuitement en entier, intacte et créditée."
      en: "A company built this database. Even to let other researchers check my results, I need permission to publish all of it free of charge, unchanged and credited."
    claims:
      - {forbids: share}
    notes: [teaching-exception]
    level: 1
    idea: school-allows-anything
    freedom: study

  # Level 2: figures, formats, collections and people.
  - id: figure-in-paid-book
    text:
      fr: "La licence permet de reproduire cette figure, intacte et créditée, dans la brochure gratuite de notre club, mais pas dans un livre vendu en librairie."
      en: "The licence allows this figure, unchanged and credited, in a booklet that our club gives away, but not in a book sold in bookshops."
    claims:
      - {allows: collect}
      - {forbids: collect, commercial: true}
    level: 2
    idea: open-access-is-reusable
    freedom: use

  - id: redraw-the-figure
    text:
      fr: "La licence me laisse republier gratuitement cette illustration scientifique, intacte et créditée, mais pas en publier une version transformée, même gratuite."
      en: "The licence lets me repost this scientific illustration free of charge, unchanged and credited, but not publish a transformed version, even free of charge."
    claims:
      - {allows: share}
      - {forbids: share-modified}
    level: 2
    idea: open-access-is-reusable
    freedom: improve

  - id: csv-to-json
    text:
      fr: "Pour faciliter son analyse, je peux convertir toute cette base de CSV en JSON, sans rien changer d'autre, et la republier gratuitement, créditée."
      en: "To make it easier to analyse, I may convert this whole database from CSV to JSON, changing nothing else, and repost it free of charge, credited."
    claims:
      - {allows: convert}
    level: 2
    idea: nd-forbids-every-change
    freedom: study

  - id: clean-in-private
    text:
      fr: "La licence m'autorise à remanier cette base pour mes propres analyses, mais pas à publier ma version remaniée, même gratuitement."
      en: "The licence lets me rework this database for my own analyses, but not publish my reworked version, even free of charge."
    claims:
      - {allows: modify}
      - {forbids: share-modified}
    level: 2
    idea: nd-forbids-every-change
    freedom: study

  - id: enrich-in-house
    text:
      fr: "La licence m'autorise à copier et à enrichir toute cette base d'astronomie pour mes loisirs, sur mon ordinateur, sans m'obliger à publier ma version."
      en: "The licence lets me copy and enrich this whole astronomy database as a hobby, on my own computer, without making me publish my version."
    claims:
      - {allows: modify}
    explanation:
      fr: "Le partage dans les mêmes conditions ne s'applique qu'à ce que l'on rend public."
      en: "Share-alike applies only to what you make public."
    level: 2
    idea: sa-spreads-to-everything
    freedom: study

  - id: university-press-sells
    text:
      fr: "Même une université doit demander un accord pour imprimer tout ce catalogue d'étoiles, intact et crédité, et le vendre afin d'en tirer un bénéfice."
      en: "Even a university must ask permission to print this whole star catalogue, unchanged and credited, and sell it in order to make a profit."
    claims:
      - {forbids: share, commercial: true}
    notes: [nc-depends-on-use]
    level: 2
    idea: nc-is-who-i-am
    freedom: use

  - id: data-portal
    text:
      fr: "Je peux offrir aux étudiants une clé USB contenant cette base, intacte, créditée et dans son propre fichier, à côté de documents sans rapport qui gardent d'autres licences."
      en: "I may give students a USB stick holding this database, unchanged, credited and in its own file, beside unrelated documents that keep other licences."
    claims:
      - {allows: collect, without: [same-licence]}
    level: 2
    idea: sa-spreads-to-everything
    freedom: share

  - id: survey-with-names
    text:
      fr: "La licence permet de revendre toute cette base, intacte et créditée. Comme elle contient des noms de personnes, la loi sur les données personnelles (RGPD) reste à respecter."
      en: "The licence allows this whole database to be resold, unchanged and credited. As it contains people's names, data protection law still applies."
    claims:
      - {allows: share, commercial: true}
    explanation:
      fr: "Une licence ne dispense jamais des règles sur les données personnelles."
      en: "A licence never lifts the rules on personal data."
    level: 2
    idea: licence-covers-people
    freedom: use

  - id: found-on-the-internet
    text:
      fr: "La licence me permet de republier gratuitement toute cette base de volcans, intacte, mais elle exige un vrai crédit : « Source : Internet » ne suffit pas."
      en: "The licence lets me repost this whole volcano database free of charge, unchanged, but requires a real credit: “Source: the internet” is not enough."
    claims:
      - {allows: share}
      - {requires: credit}
    level: 2
    idea: source-google
    freedom: use

  - id: adapt-but-not-sell
    text:
      fr: "Je peux réécrire cette thèse en plus court et publier ma version gratuitement, créditée, sous la même licence. Mais la vendre demande un accord."
      en: "I may rewrite this thesis more briefly and publish my version free of charge, credited, under the same licence. But selling it needs permission."
    claims:
      - {allows: share-modified}
      - {forbids: share-modified, commercial: true}
    level: 2
    idea: all-cc-is-free
    freedom: improve

  - id: consultancy-training
    text:
      fr: "Pour sa formation payante, une consultante peut remanier toute cette base en exercices et les vendre, crédités, sous la même licence."
      en: "For her paid training course, a consultant may rework this whole database into exercises and sell them, credited, under the same licence."
    claims:
      - {allows: share-modified, commercial: true}
    notes: [nc-depends-on-use]
    level: 2
    idea: nc-is-who-i-am
    freedom: study

  - id: i-waive-my-rights
    text:
      fr: "Je dépose ma base de mesures pour n'importe quel usage, sans aucune condition : je renonce à mes droits, autant que la loi le permet."
      en: "I deposit my database of measurements for any use, with no conditions: I give up my rights, as far as the law allows."
    claims:
      - {not: {is: keeps-copyright}}
      - {is: unconditional}
    level: 2
    idea: cc-gives-up-copyright
    freedom: use

  - id: author-signs-with-publisher
    text:
      fr: "Ma licence permet de partager ma thèse, mais pas de la vendre. Moi, son autrice, je peux quand même autoriser un éditeur à la vendre."
      en: "My licence allows my thesis to be shared, but not sold. As its author, I may still allow a publisher to sell it."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
      - {is: non-exclusive}
    notes: [author-not-bound]
    level: 2
    idea: author-can-withdraw
    freedom: share

  # Level 3: what sets the open licences apart.
  - id: closed-derived-database
    text:
      fr: "Une entreprise peut fusionner toute cette base avec la sienne et vendre la nouvelle base sous licence fermée, en citant source et licence, sans restreindre les données d'origine."
      en: "A company may merge this whole database with its own and sell the new database under a closed licence, naming source and licence, without restricting the original data."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence, source]}
    level: 3
    idea: free-always-stays-free
    freedom: improve

  - id: my-additions-reserved
    text:
      fr: "Je peux publier gratuitement ma version enrichie de cette base, en créditant l'original, et garder « tous droits réservés » sur ma nouvelle base, sans restreindre les données d'origine."
      en: "I may publish my enriched version of this database free of charge, crediting the original, and keep my new database “all rights reserved”, without restricting the original data."
    claims:
      - {allows: share-modified, without: [same-licence]}
    level: 3
    idea: free-always-stays-free
    freedom: improve

  - id: source-and-date-suffice
    text:
      fr: "Je peux rediffuser toute cette base en indiquant seulement son producteur et sa date de mise à jour, sans mentionner la licence."
      en: "I may pass on this whole database giving only its producer and the date of its last update, without mentioning the licence."
    claims:
      - {allows: share, without: [notice]}
    level: 3
    idea: open-data-is-all-alike
    freedom: share

  - id: credit-but-no-licence-link
    text:
      fr: "Pour vendre cette base avec mon application, la licence exige que j'en cite la source, mais pas que je nomme ou joigne la licence."
      en: "To sell this database with my app, the licence requires me to credit its source, but not to name or include the licence."
    claims:
      - {allows: share, commercial: true, without: [notice]}
      - {requires: credit}
    level: 3
    idea: open-data-is-all-alike
    freedom: use

  - id: name-the-licence-too
    text:
      fr: "Je peux republier gratuitement cette base, mais citer son producteur ne suffit pas : je dois aussi donner sa licence, en texte ou en lien."
      en: "I may repost this database free of charge, but crediting its producer is not enough: I must also give its licence, as text or a link."
    claims:
      - {allows: share}
      - {requires: notice}
    level: 3
    idea: source-google
    freedom: share

  - id: hand-over-the-database
    text:
      fr: "Je reçois une version enrichie de cette base, diffusée publiquement. La licence oblige son auteur à me proposer sa base, ou ses modifications, dans un fichier qu'un logiciel peut traiter."
      en: "I receive a publicly released, enriched version of this database. The licence makes its maker offer me their database, or their changes, as a file that software can process."
    claims:
      - {requires: source, when: share-modified}
    level: 3
    idea: open-data-is-all-alike
    freedom: study

  - id: map-mine-data-shared
    text:
      fr: "J'enrichis cette base et j'en tire une carte géographique que je vends. Celle-ci peut rester « tous droits réservés », mais je dois mettre mes données modifiées à disposition."
      en: "I enrich this database and sell a map drawn from it. My map may stay “all rights reserved”, but I must make my changed data available."
    claims:
      - {allows: produce, commercial: true, without: [same-licence]}
      - {requires: source, when: share-modified}
    level: 3
    idea: sa-spreads-to-everything
    freedom: use

  - id: same-terms-any-format
    text:
      fr: "Je peux publier ma version enrichie de cette base. La licence m'impose de garder les mêmes conditions, mais pas de fournir un fichier de données qu'un logiciel peut traiter."
      en: "I may publish my enriched version of this database. The licence makes me keep the same terms, but not provide a data file that software can process."
    claims:
      - {allows: share-modified, without: [source]}
      - {requires: same-licence}
    level: 3
    idea: open-data-is-all-alike
    freedom: improve

  - id: closed-but-licence-named
    text:
      fr: "Une entreprise peut fusionner ma base avec la sienne et vendre la nouvelle base sous licence fermée, sans restreindre mes données. Mais elle doit me créditer et indiquer ma licence."
      en: "A company may merge my database with its own and sell the new database under a closed licence, without restricting my data. It must credit me and name my licence."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence]}
      - {requires: credit}
      - {requires: notice}
    explanation:
      fr: "Une licence fermée posée sur la nouvelle base ne retire à personne ses droits sur les données d'origine."
      en: "A closed licence on the new database takes away nobody's rights in the original data."
    level: 3
    idea: open-data-is-all-alike
    freedom: use

  - id: into-a-cc-by-dataset
    text:
      fr: "Je peux fusionner toute cette base, créditée, avec la mienne, et publier la nouvelle base sous simple licence CC BY, usage commercial compris."
      en: "I may merge this whole database, credited, with mine, and publish the new database under plain CC BY, commercial use included."
    claims:
      - {allows: share-modified, commercial: true}
      - {adaptation-under: CC-BY-4.0}
    explanation:
      fr: "Une base à partager dans les mêmes conditions ne peut pas passer sous une licence qui abandonne cette exigence."
      en: "A share-alike database cannot move to a licence that drops that requirement."
    level: 3
    idea: compatibility-goes-both-ways
    freedom: improve

  - id: open-but-not-mixable
    text:
      fr: "Cette base est libre. Pourtant, je ne peux pas la fusionner avec une base CC BY-NC-SA et publier le tout sous CC BY-NC-SA."
      en: "This database is free (libre). Yet I may not merge it with a CC BY-NC-SA database and publish the result under CC BY-NC-SA."
    claims:
      - {is: free}
      - {not: {adaptation-under: CC-BY-NC-SA-4.0}}
    level: 3
    idea: any-cc-can-be-mixed
    freedom: improve

  - id: ask-before-closing
    text:
      fr: "Il me faut un accord pour fusionner toute cette base avec la mienne et vendre la nouvelle base sous licence fermée, même créditée et sans restreindre les données d'origine."
      en: "I need permission to merge this whole database with mine and sell the new database under a closed licence, even with credit and without restricting the original data."
    claims:
      - {forbids: share-modified, commercial: true, without: [same-licence]}
    level: 3
    idea: free-means-no-conditions
    freedom: use

  - id: data-in-my-thesis
    text:
      fr: "Il me faut un accord pour republier toute cette base de mesures, intacte et créditée, en annexe de ma thèse diffusée gratuitement en ligne."
      en: "I need permission to republish this whole database of measurements, unchanged and credited, in an appendix to my thesis, posted online free of charge."
    claims:
      - {forbids: collect}
    notes: [database-right]
    level: 3
    idea: open-access-is-reusable
    freedom: study
