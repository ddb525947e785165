# A card is a sentence, true or false of each licence. Its claims say the same thing to the reasoner.
# An explanation is shown on every square, so it must be true of all eight.
format: 1
title: {fr: Logiciels, en: Software}
description:
  fr: "Des licences permissives aux copylefts, jusqu'au code visible mais non libre et au code sans licence. Une carte va sur une case si toute sa phrase est vraie pour un logiciel placé sous cette licence. « Je peux » veut dire : sans rien demander à l'auteur, en respectant les conditions dont la carte ne parle pas. Une bibliothèque est du code tout prêt, à intégrer dans un programme."
  en: "From permissive licences through the copylefts to source-available code and code with no licence. A card fits a square if everything it says is true of software under that licence. “I may” means without asking the author, and meeting any conditions that the card does not mention. A library is ready-made code to build into a program."
squares: [MIT, Apache-2.0, MPL-2.0, LGPL-3.0-only, GPL-3.0-only, AGPL-3.0-only, PolyForm-Noncommercial-1.0.0, all-rights-reserved]
cards:
  # Level 1: free or not, and what copyleft is.
  - id: usb-for-the-class
    text:
      fr: "Je peux copier ce jeu, avec son code source et sa licence, sur des clés USB que j'offre à tout le lycée."
      en: "I may copy this game, with its source code and licence, onto USB sticks that I give to the whole school."
    claims:
      - {allows: share}
    level: 1
    idea: public-code-is-free
    freedom: share

  - id: sell-usb-sticks
    text:
      fr: "Je peux vendre à mon profit des copies de ce logiciel de dessin, avec son code source et sa licence."
      en: "I may sell copies of this drawing program for profit, with its source code and licence."
    claims:
      - {allows: share, commercial: true}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis
    freedom: share

  - id: bakery-accounts
    text:
      fr: "La licence permet à n'importe qui d'utiliser ce logiciel pour n'importe quoi, même à une boulangerie pour gérer ses ventes."
      en: "The licence lets anyone use this program for anything, even a bakery managing its sales."
    claims:
      - {freedom: use}
    level: 1
    idea: free-means-gratis
    freedom: use

  - id: tinker-at-home
    text:
      fr: "Pour apprendre à programmer, je peux ajouter des niveaux au code de ce jeu, chez moi, sans jamais publier mes modifications."
      en: "To learn programming, I may add levels to this game's code, at home, and never publish my changes."
    claims:
      - {allows: modify, without: [source]}
    level: 1
    idea: gpl-forces-publishing
    freedom: study

  - id: forge-no-permission
    text:
      fr: "Ce programme est visible sur un site d'hébergement de code. Il me faut pourtant l'accord de l'autrice pour le republier sur mon site, même gratuitement et crédité."
      en: "This program is visible on a code-hosting site. Yet I need the author's permission to repost it on my website, even free of charge and credited."
    claims:
      - {forbids: share}
    notes: [public-forge]
    level: 1
    idea: public-code-is-free
    freedom: share

  - id: four-freedoms
    text:
      fr: "C'est un logiciel libre : chacun peut l'utiliser, l'étudier, le partager et diffuser ses améliorations, même pour gagner de l'argent."
      en: "This is free (libre) software: anyone may use it, study it, share it and give out improvements, even to make money."
    claims:
      - {is: free}
    level: 1
    idea: free-means-gratis

  - id: visible-not-free
    text:
      fr: "Je peux lire tout le code de cette application en ligne, sans payer. Pourtant, ce n'est pas un logiciel libre."
      en: "I can read all of this app's code online without paying. Even so, it is not free (libre) software."
    claims:
      - {not: {is: free}}
    notes: [public-forge]
    level: 1
    idea: public-code-is-free
    freedom: study

  - id: publish-my-fix
    text:
      fr: "J'ai ajouté un mode sombre à cette application. Je peux publier gratuitement ma version, sous la même licence, avec ses sources et ses crédits."
      en: "I have added a dark mode to this app. I may publish my version free of charge, under the same licence, with its source and credits."
    claims:
      - {allows: share-modified}
    notes: [credit-is-not-permission]
    level: 1
    idea: credit-is-permission
    freedom: improve

  - id: sell-my-version
    text:
      fr: "Je peux améliorer ce logiciel de montage et vendre ma version, sous la même licence, en fournissant tout le code source."
      en: "I may improve this video editor and sell my version, under the same licence, providing all the source code."
    claims:
      - {allows: share-modified, commercial: true}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis
    freedom: improve

  - id: close-and-sell
    text:
      fr: "Une entreprise peut modifier les fichiers de ce logiciel et vendre sa version sous licence fermée, sans code source, en gardant les mentions d'origine et en signalant ses changements."
      en: "A company may change this program's files and sell its version under a closed licence, with no source code, keeping the original notices and flagging its changes."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence, source]}
    level: 1
    idea: free-always-stays-free
    freedom: improve

  - id: my-code-stays-free
    text:
      fr: "C'est mon code. Chacun peut le modifier, mais qui distribue mes fichiers modifiés doit les laisser libres et en fournir les sources."
      en: "This is my code. Anyone may change it, but whoever gives out my files, changed, must keep them free (libre) and provide their source."
    claims:
      - {requires: same-licence}
      - {requires: source, when: share-modified}
    level: 1
    idea: free-means-no-conditions
    freedom: improve

  - id: hobby-yes-business-no
    text:
      fr: "La licence autorise ce logiciel de musique pour mes loisirs, copies gratuites aux amis comprises, mais pas pour un usage commercial."
      en: "The licence allows this music program for my hobby, gifts of copies to friends included, but not for commercial use."
    claims:
      - {allows: share}
      - {not: {freedom: use}}
    level: 1
    idea: public-code-is-free
    freedom: use

  - id: keep-the-licence-file
    text:
      fr: "La licence me permet de distribuer gratuitement le code source de ce programme, mais elle m'oblige à dire à ceux qui le reçoivent sous quelle licence il est."
      en: "The licence lets me give away this program's source code, but requires me to let those who receive it know which licence it is under."
    claims:
      - {allows: share}
      - {requires: notice}
    explanation:
      fr: "MIT, Apache et les licences GNU exigent de joindre leur texte entier. Avec la MPL ou PolyForm, il suffit de dire où le trouver."
      en: "MIT, Apache and the GNU licences require their whole text to be included. With the MPL or PolyForm, saying where to find it is enough."
    level: 1
    idea: free-means-no-conditions
    freedom: share

  - id: ask-before-selling
    text:
      fr: "Il me faut l'accord de l'auteur pour copier son jeu et vendre ces copies, même en le citant et en joignant le code source."
      en: "I need the author's permission to copy his game and sell the copies, even if I credit him and include the source code."
    claims:
      - {forbids: share, commercial: true}
    notes: [credit-is-not-permission]
    level: 1
    idea: credit-is-permission
    freedom: share

  - id: school-project-needs-permission
    text:
      fr: "Même pour un projet scolaire, il me faut une autorisation pour modifier ce programme entier et publier gratuitement ma version, créditée, avec ses sources."
      en: "Even for a school project, I need permission to change this whole program and publish my version free of charge, credited, with its source."
    claims:
      - {forbids: share-modified}
    notes: [teaching-exception]
    level: 1
    idea: school-allows-anything
    freedom: study

  - id: source-with-the-app
    text:
      fr: "Quiconque me distribue ce programme compilé doit, d'après la licence, me donner accès à son code source : je pourrai l'étudier."
      en: "Under the licence, whoever gives me this compiled program must give me access to its source code, so I can study it."
    claims:
      - {requires: source, when: share}
    level: 1
    idea: free-means-no-conditions
    freedom: study

  # Level 2: when duties start, and what may stay closed.
  - id: company-keeps-changes
    text:
      fr: "Une usine peut modifier ce logiciel pour sa production, sur un seul poste hors réseau, et garder ses modifications secrètes."
      en: "A factory may change this program for its production line, on one offline computer, and keep its changes secret."
    claims:
      - {allows: modify, commercial: true, without: [source]}
    level: 2
    idea: gpl-forces-publishing
    freedom: use

  - id: secret-paid-service
    text:
      fr: "Une start-up peut faire tourner sa version modifiée sur ses serveurs, en service payant, sans distribuer de copie ni montrer son code."
      en: "A start-up may run its changed version on its own servers as a paid service, without giving out copies or showing its code."
    claims:
      - {allows: host-modified, commercial: true, without: [source]}
    level: 2
    idea: gpl-forces-publishing
    freedom: use

  - id: club-server
    text:
      fr: "Notre club peut modifier ce serveur de jeu et l'ouvrir gratuitement à tous, sans distribuer de copie ni fournir le code modifié."
      en: "Our club may change this game server and open it to everyone free of charge, without giving out copies or providing the changed code."
    claims:
      - {allows: host-modified, without: [source]}
    level: 2
    idea: gpl-forces-publishing
    freedom: use

  - id: users-get-the-source
    text:
      fr: "J'utilise à distance une version modifiée de ce logiciel, sans en recevoir de copie. La licence oblige celui qui l'a modifiée à m'offrir ses sources."
      en: "I use a changed version of this program remotely, without receiving a copy. The licence makes whoever changed it offer me its source."
    claims:
      - {requires: source, when: host-modified}
    level: 2
    idea: all-copyleft-is-alike
    freedom: study

  - id: open-paid-service
    text:
      fr: "Je peux vendre des abonnements à ma version modifiée de cette messagerie en ligne, en offrant aux utilisateurs ses sources, sous la même licence."
      en: "I may sell subscriptions to my changed version of this online chat service, offering users its source under the same licence."
    claims:
      - {allows: host-modified, commercial: true}
    notes: [free-is-not-gratis]
    level: 2
    idea: free-means-gratis
    freedom: use

  - id: library-in-closed-game
    text:
      fr: "Je peux intégrer cette bibliothèque, intacte, à mon jeu payant et fermé, en laissant chacun obtenir le code de la bibliothèque et la remplacer par sa propre version."
      en: "I may build this library, unchanged, into my paid, closed-source game, while letting anyone get the library's code and swap in their own version of the library."
    claims:
      - {allows: link, commercial: true, without: [same-licence]}
    level: 2
    idea: all-copyleft-is-alike
    freedom: use

  - id: whole-program-follows
    text:
      fr: "Je peux intégrer cette bibliothèque à l'application que je vends, mais toute mon application doit alors être libre, elle aussi."
      en: "I may build this library into the app that I sell, but my whole app must then be free (libre) software too."
    claims:
      - {allows: link, commercial: true}
      - {forbids: link, commercial: true, without: [same-licence]}
    level: 2
    idea: all-copyleft-is-alike
    freedom: improve

  - id: binary-only-gift
    text:
      fr: "Je peux distribuer gratuitement ce programme compilé, avec sa licence et ses mentions, sans donner aucun accès au code source."
      en: "I may give away this compiled program, with its licence and notices, without giving any access to the source code."
    claims:
      - {allows: share, without: [source]}
    level: 2
    idea: free-means-no-conditions
    freedom: share

  - id: robot-without-source
    text:
      fr: "Un fabricant peut vendre des robots contenant ce programme, intact, avec sa licence et ses mentions, sans donner aucun accès au code source."
      en: "A manufacturer may sell robots containing this program, unchanged, with its licence and notices, without giving any access to the source code."
    claims:
      - {allows: share, commercial: true, without: [source]}
    level: 2
    idea: free-always-stays-free
    freedom: share

  - id: permissive-choice
    text:
      fr: "J'ai choisi pour mon projet une licence libre sans copyleft : les versions modifiées par d'autres ne sont pas obligées de rester libres."
      en: "I chose a free (libre) licence with no copyleft for my project: other people's changed versions do not have to stay libre."
    claims:
      - {is: permissive}
    level: 2
    idea: free-always-stays-free

  - id: software-bundle
    text:
      fr: "Je peux vendre une clé USB réunissant ce logiciel, avec ses sources et sa licence, et mes programmes indépendants, qui restent fermés."
      en: "I may sell a USB stick holding this program, with its source and licence, beside my own unrelated programs, which stay closed."
    claims:
      - {allows: collect, commercial: true, without: [same-licence]}
    level: 2
    idea: sa-spreads-to-everything
    freedom: share

  - id: study-not-sell
    text:
      fr: "La licence m'autorise à étudier ce code et à le modifier pour mes loisirs, mais pas à vendre ma version, même avec ses sources."
      en: "The licence lets me study this code and change it as a hobby, but not sell my version, even with its source."
    claims:
      - {freedom: study}
      - {forbids: share-modified, commercial: true}
    level: 2
    idea: public-code-is-free
    freedom: study

  - id: private-until-shared
    text:
      fr: "Tant que mes essais sur ce code restent chez moi, je n'ai rien à publier. Si je distribue ma version, la licence m'oblige à fournir des sources."
      en: "While my experiments on this code stay at home, I need not publish them. If I give out my version, the licence makes me provide source code."
    claims:
      - {allows: modify, without: [source]}
      - {requires: source, when: share-modified}
    level: 2
    idea: gpl-forces-publishing
    freedom: study

  - id: paid-coding-course
    text:
      fr: "Une formatrice indépendante peut vendre un cours contenant tout le code de ce logiciel, intact, avec sa licence, pour le faire étudier."
      en: "A freelance tutor may sell a course containing all this program's code, unchanged, with its licence, for students to study."
    claims:
      - {allows: collect, commercial: true}
    level: 2
    idea: school-allows-anything
    freedom: study

  - id: ask-before-hiding-source
    text:
      fr: "Il me faut un accord pour vendre des copies compilées de ce programme, avec ses mentions, si je ne donne aucun accès au code source."
      en: "I need permission to sell compiled copies of this program, with its notices, if I give no access to the source code."
    claims:
      - {forbids: share, commercial: true, without: [source]}
    level: 2
    idea: free-means-no-conditions
    freedom: share

  - id: ask-before-hosting
    text:
      fr: "Ce logiciel de forum a son code visible en ligne. Il me faut pourtant un accord pour héberger ma version modifiée, même gratuite, code partagé aux conditions de l'original."
      en: "This forum software's code is visible online. Yet I need permission to host my changed version, even free of charge and sharing my code on the original's terms."
    claims:
      - {forbids: host-modified}
    notes: [public-forge]
    level: 2
    idea: public-code-is-free
    freedom: use

  # Level 3: the reach of each copyleft, patents and compatibility.
  - id: copyleft-by-file
    text:
      fr: "Le copyleft s'applique fichier par fichier : les fichiers que je modifie restent libres, mais mes fichiers entièrement nouveaux peuvent rester fermés, même au cœur de cette bibliothèque."
      en: "The copyleft works file by file: the files that I change stay free (libre), but my brand-new files may stay closed, even at the heart of this library."
    claims:
      - {copyleft: file}
    level: 3
    idea: all-copyleft-is-alike
    freedom: improve

  - id: copyleft-by-library
    text:
      fr: "Le copyleft couvre toute cette bibliothèque, même mes nouveaux fichiers qui en modifient le fonctionnement interne, mais pas le programme qui se contente de l'utiliser."
      en: "The copyleft covers this whole library, even new files of mine that change its inner workings, but not a program that merely uses it."
    claims:
      - {copyleft: library}
    level: 3
    idea: all-copyleft-is-alike
    freedom: improve

  - id: copyleft-by-program
    text:
      fr: "Le copyleft couvre tout le programme distribué qui intègre cette bibliothèque. Mais un service en ligne, sans distribution de copie, peut garder ses modifications secrètes."
      en: "The copyleft covers the whole of any distributed program that is built with this library. But an online service that gives out no copies may keep its changes secret."
    claims:
      - {copyleft: work}
      - {allows: host-modified, without: [source]}
    level: 3
    idea: all-copyleft-is-alike
    freedom: use

  - id: copyleft-by-network
    text:
      fr: "J'ai écrit ce réseau social. Ma licence permet d'en héberger une version modifiée, mais oblige à en offrir les sources aux utilisateurs."
      en: "I wrote this social network. My licence allows hosting a changed version, but requires its source to be offered to its users."
    claims:
      - {allows: host-modified}
      - {requires: source, when: host-modified}
    level: 3
    idea: all-copyleft-is-alike
    freedom: improve

  - id: weak-copyleft
    text:
      fr: "Mon application payante peut utiliser cette bibliothèque et rester fermée. Mais si je distribue la bibliothèque modifiée, ses fichiers doivent rester libres."
      en: "My paid app may use this library and stay closed. But if I give out the library with changes, its files must stay free (libre)."
    claims:
      - {allows: link, commercial: true, without: [same-licence]}
      - {requires: same-licence}
    level: 3
    idea: all-copyleft-is-alike
    freedom: use

  - id: free-closed-app
    text:
      fr: "Je peux intégrer cette bibliothèque à l'application de loisir fermée que je distribue gratuitement, en laissant chacun obtenir le code de la bibliothèque et la remplacer par sa propre version."
      en: "I may build this library into a closed-source hobby app that I give away, letting anyone get the library's code and swap in their own version of it."
    claims:
      - {allows: link, without: [same-licence]}
    level: 3
    idea: all-copyleft-is-alike
    freedom: use

  - id: patent-promise
    text:
      fr: "Le texte de la licence parle des brevets : il m'autorise expressément à utiliser les brevets que les auteurs détiennent sur ce logiciel."
      en: "The licence's text deals with patents: it expressly lets me use the patents that the authors hold on this program."
    claims:
      - {is: patent-grant}
    level: 3
    idea: free-means-no-conditions
    freedom: use

  - id: mark-my-changes
    text:
      fr: "La licence me laisse distribuer ma version de ce programme, mais m'oblige à y signaler clairement que je l'ai modifié."
      en: "The licence lets me give out my version of this program, but makes me state clearly in it that I changed it."
    claims:
      - {allows: share-modified}
      - {requires: state-changes}
    level: 3
    idea: free-means-no-conditions
    freedom: improve

  - id: just-keep-the-notice
    text:
      fr: "Je peux vendre ma version fermée de ce code sans même signaler mes modifications : il suffit de garder la mention de copyright et la licence."
      en: "I may sell my closed version of this code without even flagging my changes: keeping the copyright notice and the licence is enough."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence, source, state-changes]}
    level: 3
    idea: free-always-stays-free
    freedom: share

  - id: closed-but-flagged
    text:
      fr: "Je peux vendre ma version de ce logiciel sous licence fermée, sans fournir le code source, mais la licence m'oblige à signaler les fichiers modifiés."
      en: "I may sell my version of this program under a closed licence, without providing the source code, but the licence makes me flag the changed files."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence, source]}
      - {requires: state-changes}
    level: 3
    idea: free-means-no-conditions
    freedom: improve

  - id: no-way-back-to-mit
    text:
      fr: "Ce logiciel est libre, mais il a un copyleft, qui m'interdit de distribuer ses fichiers, même modifiés, sous simple licence MIT."
      en: "This program is free (libre), but it has a copyleft, which forbids me to give out its files, even changed, under the plain MIT licence."
    claims:
      - {is: free}
      - {is: copyleft}
      - {not: {adaptation-under: MIT}}
    explanation:
      fr: "Du code MIT peut entrer dans un logiciel à copyleft. Le chemin inverse est fermé."
      en: "MIT code can go into a copyleft program. There is no way back."
    level: 3
    idea: compatibility-goes-both-ways
    freedom: improve

  - id: author-sells-exceptions
    text:
      fr: "Ma licence libre interdit de distribuer un programme fermé qui intègre ma bibliothèque. Comme j'en suis la seule autrice, je peux quand même vendre cette permission à une entreprise."
      en: "My free (libre) licence forbids giving out a closed program with my library built in. As sole author, I may still sell that permission to a company."
    claims:
      - {is: free}
      - {forbids: link, without: [same-licence]}
      - {is: non-exclusive}
    notes: [author-not-bound]
    level: 3
    idea: author-can-withdraw
    freedom: share

  - id: approved-open-source
    text:
      fr: "Ce code n'est pas seulement lisible par tous : sa licence est reconnue « open source » par l'Open Source Initiative."
      en: "This code is not just there for anyone to read: its licence is approved as “open source” by the Open Source Initiative."
    claims:
      - {is: osi-approved}
    level: 3
    idea: public-code-is-free

  - id: ask-before-closed-app
    text:
      fr: "Il me faut un accord pour vendre mon application fermée intégrant cette bibliothèque, même si chacun peut obtenir le code de la bibliothèque et la remplacer par sa propre version."
      en: "I need permission to sell my closed-source app with this library built in, even if anyone can get the library's code and swap in their own version of the library."
    claims:
      - {forbids: link, commercial: true, without: [same-licence]}
    level: 3
    idea: all-copyleft-is-alike
    freedom: use

  - id: ask-before-secret-service
    text:
      fr: "Il me faut un accord pour faire de ma version modifiée un service en ligne payant en gardant son code secret, même sans distribuer de copie."
      en: "I need permission to run my changed version as a paid online service while keeping its code secret, even without giving out copies."
    claims:
      - {forbids: host-modified, commercial: true, without: [source]}
    level: 3
    idea: gpl-forces-publishing
    freedom: improve

  - id: study-the-library-only
    text:
      fr: "J'achète une application qui intègre cette bibliothèque. La licence me garantit les sources de la bibliothèque, pour l'étudier, mais pas celles du reste de l'application."
      en: "I buy an app that includes this library. The licence guarantees me the library's source, to study, but not that of the rest of the app."
    claims:
      - {allows: link, commercial: true, without: [same-licence]}
      - {requires: source, when: link}
    level: 3
    idea: all-copyleft-is-alike
    freedom: study
