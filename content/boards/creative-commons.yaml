# A card is a sentence, true or false of each licence. Its claims say the same thing to the reasoner.
# An explanation is shown on every square, so it must be true of all eight.
format: 1
title: {fr: Creative Commons, en: Creative Commons}
description:
  fr: "Photos, musiques, textes et vidéos, de CC0 à « tous droits réservés ». Une carte va sur une case si toute sa phrase est vraie pour une œuvre placée sous cette licence. « Je peux » veut dire : sans rien demander à l'auteur, en respectant les conditions dont la carte ne parle pas. « Tous droits réservés », c'est l'absence de licence."
  en: "Photos, music, writing and video, from CC0 to “all rights reserved”. A card fits a square if everything it says is true of a work under that licence. “I may” means without asking the author, and meeting any conditions that the card does not mention. “All rights reserved” means that there is no licence."
squares: [CC0-1.0, CC-BY-4.0, CC-BY-SA-4.0, CC-BY-NC-4.0, CC-BY-NC-SA-4.0, CC-BY-ND-4.0, CC-BY-NC-ND-4.0, all-rights-reserved]
cards:
  # Level 1: one question at a time. May it be shared, sold, changed? Must the author be named?
  - id: blog-photo
    text:
      fr: "Je peux publier cette photo de volcan, telle quelle, sur mon blog gratuit et sans publicité, en citant son autrice."
      en: "I may post this volcano photo, unchanged, on my blog, which has no adverts and earns nothing, crediting the photographer."
    claims:
      - {allows: share}
    notes: [credit-is-not-permission]
    level: 1
    idea: credit-is-permission
    freedom: share

  - id: sell-posters
    text:
      fr: "Je peux vendre des posters de cette photo, sans la retoucher, en citant le photographe, et garder les bénéfices."
      en: "I may sell posters of this photo, unchanged, crediting the photographer, and keep the profits."
    claims:
      - {allows: share, commercial: true}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis
    freedom: share

  - id: translate-poem
    text:
      fr: "Je peux traduire ce poème en espagnol et publier gratuitement ma traduction, sous la même licence, en citant le poète."
      en: "I may translate this poem into Spanish and publish my translation free of charge, under the same licence, crediting the poet."
    claims:
      - {allows: share-modified}
    explanation:
      fr: "Une traduction est une adaptation : citer l'auteur ne suffit pas, il faut que la licence permette de la diffuser."
      en: "A translation is an adaptation: credit is not enough, the licence must allow you to share it."
    level: 1
    idea: credit-is-permission
    freedom: improve

  - id: sell-comic
    text:
      fr: "Je peux adapter cette nouvelle en bande dessinée et vendre mon album, sous la même licence, en citant l'autrice."
      en: "I may turn this short story into a comic and sell it, under the same licence, crediting the author."
    claims:
      - {allows: share-modified, commercial: true}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis
    freedom: improve

  - id: ask-before-posting
    text:
      fr: "J'ai trouvé ce dessin en ligne. Il me faut l'accord de son auteur pour le republier, même intact, gratuitement et avec son nom."
      en: "I found this drawing online. I need the artist's permission to repost it, even unchanged, free of charge and with their name."
    claims:
      - {forbids: share}
    notes: [protected-from-creation]
    level: 1
    idea: online-means-free
    freedom: share

  - id: no-name-needed
    text:
      fr: "La licence me laisse publier ce dessin sur mon blog et n'exige même pas que je cite son auteur."
      en: "The licence lets me post this drawing on my blog, and does not even require me to name the artist."
    claims:
      - {allows: share, without: [credit]}
    notes: [moral-rights]
    level: 1
    idea: cc0-means-no-duties
    freedom: share

  - id: name-required
    text:
      fr: "La licence me permet d'exposer cette photo, intacte, à la fête gratuite du quartier, mais elle exige que je cite son autrice."
      en: "The licence lets me exhibit this photo, unchanged, at the free street festival, but requires me to credit the photographer."
    claims:
      - {allows: share}
      - {requires: credit}
    level: 1
    idea: free-means-no-conditions
    freedom: use

  - id: free-screening
    text:
      fr: "Le club cinéma peut projeter ce court métrage en entier, générique compris, lors d'une soirée gratuite ouverte à toute la ville."
      en: "The film club may show this whole short film, credits included, at a free evening open to the whole town."
    claims:
      - {allows: share}
    notes: [teaching-exception]
    explanation:
      fr: "Montrer ou lire une œuvre en public, c'est déjà la diffuser, même si l'entrée est gratuite."
      en: "Showing or reading out a work in public counts as sharing it, even if entry is free of charge."
    level: 1
    idea: school-allows-anything
    freedom: use

  - id: advert-photo
    text:
      fr: "Une marque de baskets peut utiliser cette photo de montagne, intacte et créditée, pour sa publicité."
      en: "A sportswear brand may use this mountain photo, unchanged and credited, in its advertising."
    claims:
      - {allows: share, commercial: true}
    explanation:
      fr: "Une publicité est un usage commercial, même si l'image elle-même n'est pas vendue."
      en: "Advertising is a commercial use, even if the picture itself is not sold."
    level: 1
    idea: credit-is-permission
    freedom: use

  - id: ask-before-tshirts
    text:
      fr: "Il me faut l'accord de la dessinatrice pour vendre des tee-shirts ornés de son dragon, même intact et avec son nom."
      en: "I need the artist's permission to sell T-shirts showing her dragon, even unchanged and with her name."
    claims:
      - {forbids: share, commercial: true}
    notes: [credit-is-not-permission]
    level: 1
    idea: credit-is-permission
    freedom: use

  - id: ask-before-new-ending
    text:
      fr: "Il me faut un accord pour republier tout ce roman récent en réécrivant seulement sa fin, même gratuitement, crédité et aux mêmes conditions que l'original."
      en: "I need permission to republish this whole recent novel with only its ending rewritten, even free of charge, credited and on the same terms as the original."
    claims:
      - {forbids: share-modified}
    level: 1
    idea: credit-is-permission
    freedom: improve

  - id: four-freedoms
    text:
      fr: "Cette œuvre est libre : tout le monde peut l'utiliser, l'étudier, la partager et diffuser ses versions modifiées, même pour gagner de l'argent."
      en: "This work is free (libre): anyone may use it, study it, share it and give out changed versions, even to make money."
    claims:
      - {is: free}
    level: 1
    idea: all-cc-is-free

  - id: gratis-not-libre
    text:
      fr: "Cet album se télécharge gratuitement sur le site du groupe. Pourtant, ce n'est pas une œuvre libre."
      en: "This album costs nothing to download from the band's website. Even so, it is not a free (libre) work."
    claims:
      - {not: {is: free}}
    notes: [free-is-not-gratis]
    level: 1
    idea: free-means-gratis

  - id: my-revision-notes
    text:
      fr: "J'ai écrit ces fiches de révision. Chacun peut les étudier et les republier gratuitement en me citant, mais personne ne peut les vendre sans mon accord."
      en: "I wrote these revision notes. Anyone may study them and repost them free of charge, crediting me, but nobody may sell them without my permission."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
    level: 1
    idea: all-cc-is-free
    freedom: study

  - id: my-photos-untouched
    text:
      fr: "J'ai pris ces photos. On peut les republier gratuitement en me citant, mais il faut mon accord pour diffuser un photomontage qui les transforme, même gratuitement."
      en: "I took these photos. People may repost them free of charge, crediting me, but need my permission to share a montage that transforms them, even free of charge."
    claims:
      - {allows: share}
      - {forbids: share-modified}
    level: 1
    idea: all-cc-is-free
    freedom: improve

  - id: my-song-same-licence
    text:
      fr: "J'ai composé ce morceau. Chacun peut le remixer et publier gratuitement son remix, mais la licence oblige alors à le partager aux mêmes conditions que mon morceau."
      en: "I composed this track. Anyone may remix it and publish the remix free of charge, but the licence then makes them share it on the same terms as my track."
    claims:
      - {allows: share-modified}
      - {requires: same-licence}
    level: 1
    idea: free-means-no-conditions
    freedom: improve

  - id: whole-novel-online
    text:
      fr: "Nous étudions ce roman. Notre professeure doit obtenir une autorisation pour le mettre en entier, crédité, sur un site gratuit ouvert à tous."
      en: "We are studying this novel. Our teacher needs permission to put all of it, credited, on a free website open to everyone."
    claims:
      - {forbids: share}
    notes: [teaching-exception]
    level: 1
    idea: school-allows-anything
    freedom: study

  - id: simplify-lesson
    text:
      fr: "Pour comprendre ce cours, je le réécris en plus simple. Je peux publier ma version pour tous, gratuitement, créditée et sous la même licence."
      en: "To understand this lesson, I rewrite it more simply. I may publish my version for everyone, free of charge, credited and under the same licence."
    claims:
      - {allows: share-modified}
    notes: [teaching-exception]
    level: 1
    idea: school-allows-anything
    freedom: study

  - id: i-keep-my-copyright
    text:
      fr: "J'autorise d'avance tout le monde à partager gratuitement mon manga, mais je ne renonce pas à mon droit d'auteur."
      en: "I give everyone permission in advance to share my manga free of charge, but I do not give up my copyright."
    claims:
      - {allows: share}
      - {is: keeps-copyright}
    level: 1
    idea: cc-gives-up-copyright

  - id: i-give-up-my-rights
    text:
      fr: "J'offre mes bruitages au monde entier, pour n'importe quel usage : je renonce à mes droits d'auteur, autant que la loi le permet."
      en: "I give my sound effects to the whole world, for any use: I give up my copyright, as far as the law allows."
    claims:
      - {not: {is: keeps-copyright}}
    notes: [moral-rights]
    level: 1
    idea: cc-gives-up-copyright
    freedom: use

  - id: practise-on-animation
    text:
      fr: "Une licence m'autorise d'avance à décortiquer ce dessin animé et à le modifier pour m'exercer, sans rien publier."
      en: "A licence gives me permission in advance to take this cartoon apart and change it for practice, without publishing anything."
    claims:
      - {freedom: study}
    notes: [private-copy]
    level: 1
    idea: nd-forbids-every-change
    freedom: study

  # Level 2: the common traps, and two conditions at once.
  - id: video-soundtrack
    text:
      fr: "Je peux mettre cette chanson entière, créditée, en bande-son de ma vidéo de skate, et publier ma vidéo gratuitement, sans publicité, sous la licence de la chanson."
      en: "I may use this whole song, credited, as the soundtrack of my skateboarding video, and post my video free of charge, without adverts, under the song's licence."
    claims:
      - {allows: synchronise}
    level: 2
    idea: music-is-only-a-copy
    freedom: use

  - id: sponsored-video
    text:
      fr: "Une vidéaste peut mettre ce morceau, entier et crédité, en bande-son d'une publicité qu'une marque lui paie, en plaçant sa vidéo sous la licence du morceau."
      en: "A vlogger may use this track, uncut and credited, as the soundtrack of an advert that a brand pays her for, releasing her video under the track's licence."
    claims:
      - {allows: synchronise, commercial: true}
    level: 2
    idea: music-is-only-a-copy
    freedom: use

  - id: charity-calendar
    text:
      fr: "Notre association peut vendre des calendriers avec cette photo, intacte et créditée, dans le but de gagner un maximum d'argent."
      en: "Our charity may sell calendars with this photo, unchanged and credited, in order to make as much money as possible."
    claims:
      - {allows: collect, commercial: true}
    notes: [nc-depends-on-use]
    level: 2
    idea: nc-is-who-i-am
    freedom: use

  - id: teacher-sells-workbook
    text:
      fr: "J'ai beau être professeur, il me faut l'accord de l'autrice pour placer son illustration, intacte et créditée, dans le cahier de révision que je vends à mon profit."
      en: "Although I am a teacher, I need the author's permission to put her illustration, unchanged and credited, in the revision workbook that I sell for profit."
    claims:
      - {forbids: collect, commercial: true}
    notes: [nc-depends-on-use]
    level: 2
    idea: nc-is-who-i-am
    freedom: study

  - id: textbook-to-epub
    text:
      fr: "Pour réviser sur liseuse, je convertis ce manuel PDF en EPUB, sans changer un mot. Je peux publier gratuitement ce fichier, crédité."
      en: "To revise on an e-reader, I convert this PDF textbook to EPUB without changing a word. I may publish that file free of charge, credited."
    claims:
      - {allows: convert}
    level: 2
    idea: nd-forbids-every-change
    freedom: study

  - id: remix-in-my-room
    text:
      fr: "La licence m'autorise à remixer ce morceau dans ma chambre pour comprendre comment il est fait, mais pas à publier mon remix, même gratuitement."
      en: "The licence lets me remix this track in my bedroom to learn how it is made, but not publish my remix, even free of charge."
    claims:
      - {allows: modify}
      - {forbids: share-modified}
    level: 2
    idea: nd-forbids-every-change
    freedom: study

  - id: source-google
    text:
      fr: "Je peux mettre cette image sur mon blog sans publicité, mais la licence exige mieux que « Source : Google » : l'auteur, un lien, la licence."
      en: "I may put this picture on my advert-free blog, but the licence demands more than “Source: Google”: the author, a link, the licence."
    claims:
      - {requires: credit}
      - {requires: notice}
    notes: [good-credit]
    level: 2
    idea: source-google
    freedom: share

  - id: cc-but-not-libre
    text:
      fr: "Cette vidéo est bien sous une licence Creative Commons, qui permet de la partager gratuitement. Pourtant, elle n'est pas libre."
      en: "This video does have a Creative Commons licence, which allows sharing it free of charge. Even so, it is not free (libre)."
    claims:
      - {allows: share}
      - {not: {is: free}}
    level: 2
    idea: all-cc-is-free

  - id: libre-with-conditions
    text:
      fr: "Cette carte du monde est libre, et pourtant sa licence m'impose au moins une condition quand je la publie."
      en: "This world map is free (libre), and yet its licence sets at least one condition when I publish it."
    claims:
      - {is: free}
      - {not: {is: unconditional}}
    level: 2
    idea: free-means-no-conditions
    freedom: share

  - id: royalty-free-checked
    text:
      fr: "Le site annonce « libre de droits ». Je vérifie la licence : elle permet de copier, modifier et vendre cette icône, sans poser aucune condition."
      en: "The website says “royalty-free”. I check the licence: it allows copying, changing and selling this icon, and sets no conditions at all."
    claims:
      - {freedom: use}
      - {is: unconditional}
    notes: [libre-de-droits, moral-rights]
    level: 2
    idea: royalty-free
    freedom: use

  - id: royalty-free-trap
    text:
      fr: "Un moteur de recherche dit cette image « libre de droits ». En réalité, il me faut un accord pour la vendre en autocollants, même intacte et créditée."
      en: "A search engine calls this picture “royalty-free”. In fact, I need permission to sell stickers of it, even unchanged and credited."
    claims:
      - {forbids: share, commercial: true}
    notes: [libre-de-droits]
    level: 2
    idea: royalty-free
    freedom: use

  - id: photo-taken-down
    text:
      fr: "L'autrice regrette et retire sa photo de son site. Je l'avais déjà téléchargée : je peux continuer à la publier gratuitement, intacte et créditée."
      en: "The photographer has second thoughts and takes her photo down. I had already downloaded it: I may keep publishing it free of charge, unchanged and credited."
    claims:
      - {allows: share}
      - {is: irrevocable}
    level: 2
    idea: author-can-withdraw
    freedom: share

  - id: portrait-on-poster
    text:
      fr: "La licence permet d'utiliser ce portrait, intact et crédité, dans la publicité d'un magasin. Reste à obtenir l'accord de la personne photographiée."
      en: "The licence allows this portrait, unchanged and credited, in a shop's advert. The consent of the person pictured is still needed."
    claims:
      - {allows: share, commercial: true}
    notes: [image-rights]
    level: 2
    idea: licence-covers-people
    freedom: use

  - id: class-anthology
    text:
      fr: "Nous pouvons publier ce poème entier, intact et crédité, dans notre recueil gratuit de textes à étudier, en gardant nos propres textes « tous droits réservés »."
      en: "We may publish this whole poem, unchanged and credited, in our free study anthology, keeping our own writing “all rights reserved”."
    claims:
      - {allows: collect, without: [same-licence]}
    level: 2
    idea: sa-spreads-to-everything
    freedom: study

  - id: remix-but-never-sell
    text:
      fr: "Je peux coloriser ce dessin et publier gratuitement ma version, créditée, sous la même licence. Mais il me faut un accord pour la vendre."
      en: "I may colour this drawing and publish my version free of charge, credited, under the same licence. But I need permission to sell it."
    claims:
      - {allows: share-modified}
      - {forbids: share-modified, commercial: true}
    level: 2
    idea: all-cc-is-free
    freedom: improve

  - id: sell-but-never-change
    text:
      fr: "Un éditeur peut vendre mon roman tel quel, en me citant. Mais il lui faut mon accord pour en publier une traduction."
      en: "A publisher may sell my novel as it is, crediting me. But they need my permission to publish a translation."
    claims:
      - {allows: share, commercial: true}
      - {forbids: share-modified}
    level: 2
    idea: all-cc-is-free
    freedom: share

  - id: share-and-nothing-more
    text:
      fr: "On peut republier mon podcast gratuitement, en me citant. Mais il faut mon accord pour le vendre, et aussi pour en diffuser une version remontée, même gratuite."
      en: "People may repost my podcast free of charge, crediting me. But without my permission they may neither sell it nor share a re-edit, even free of charge."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
      - {forbids: share-modified}
    level: 2
    idea: all-cc-is-free
    freedom: share

  - id: like-wikipedia
    text:
      fr: "Comme sur Wikipédia : chacun peut améliorer ce texte et vendre sa version, mais doit citer les auteurs et la partager aux mêmes conditions."
      en: "As on Wikipedia: anyone may improve this text and sell their version, but must credit the authors and share it on the same terms."
    claims:
      - {allows: share-modified, commercial: true}
      - {requires: same-licence}
      - {requires: credit}
    level: 2
    idea: free-means-no-conditions
    freedom: improve

  - id: no-copyright-sign
    text:
      fr: "Ce dessin de monstre ne porte aucun ©. Je le transforme pour m'exercer. Il me faut un accord pour publier ma version, même gratuite, créditée et aux conditions de l'original."
      en: "This monster drawing bears no ©. I rework it for practice. I need permission to publish my version, even free of charge, credited and on the original's terms."
    claims:
      - {forbids: share-modified}
    notes: [protected-from-creation]
    level: 2
    idea: online-means-free
    freedom: study

  - id: tutoring-company
    text:
      fr: "Une entreprise de soutien scolaire peut imprimer et vendre ce cours de maths complet, intact et crédité, aux élèves qui préparent le bac."
      en: "A tutoring company may print and sell this complete maths course, unchanged and credited, to pupils revising for their exams."
    claims:
      - {allows: share, commercial: true}
    notes: [teaching-exception]
    level: 2
    idea: school-allows-anything
    freedom: study

  - id: study-is-not-enough
    text:
      fr: "Une licence m'autorise à étudier cette affiche et à la retoucher pour m'entraîner chez moi. Pourtant, l'œuvre n'est pas libre."
      en: "A licence lets me study this poster and rework it for practice at home. Even so, the work is not free (libre)."
    claims:
      - {freedom: study}
      - {not: {is: free}}
    explanation:
      fr: "Étudier n'est qu'une des quatre libertés : une œuvre libre les donne toutes."
      en: "Studying is only one of the four freedoms: a free work gives all four."
    level: 2
    idea: all-cc-is-free
    freedom: study

  # Level 3: which licence the result may take, and the fine print.
  - id: my-translation-reserved
    text:
      fr: "Je peux publier gratuitement ma traduction de cette nouvelle, en créditant l'original et sa licence, et garder « tous droits réservés » sur ma traduction."
      en: "I may publish my translation of this story free of charge, crediting the original and its licence, and keep my translation “all rights reserved”."
    claims:
      - {allows: share-modified, without: [same-licence]}
    level: 3
    idea: free-always-stays-free
    freedom: improve

  - id: studio-film
    text:
      fr: "Un studio peut tirer de ce roman un film payant, « tous droits réservés », en créditant le roman et sa licence."
      en: "A studio may turn this novel into a commercial film, “all rights reserved”, crediting the novel and its licence."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence]}
    level: 3
    idea: free-always-stays-free
    freedom: improve

  - id: credit-is-all-i-ask
    text:
      fr: "Mes illustrations peuvent servir à tout : on peut même les modifier pour un jeu payant « tous droits réservés ». Mais ma licence exige qu'on me crédite."
      en: "My illustrations may be used for anything: people may even change them for a paid, “all rights reserved” game. But my licence requires that I be credited."
    claims:
      - {allows: share-modified, commercial: true, without: [same-licence]}
      - {requires: credit}
    level: 3
    idea: cc-gives-up-copyright
    freedom: use

  - id: into-wikipedia
    text:
      fr: "Je peux remanier ce texte, crédité, dans un article de Wikipédia, que tout le monde pourra modifier et vendre sous CC BY-SA."
      en: "I may rework this text, credited, into a Wikipedia article, which anyone may then change and sell under CC BY-SA."
    claims:
      - {allows: share-modified, commercial: true}
      - {adaptation-under: CC-BY-SA-4.0}
    level: 3
    idea: compatibility-goes-both-ways
    freedom: improve

  - id: out-to-cc-by
    text:
      fr: "Je peux adapter cette infographie, créditée, et vendre ma version sous simple licence CC BY, sans clause de partage dans les mêmes conditions."
      en: "I may adapt this infographic, credited, and sell my version under plain CC BY, with no share-alike term."
    claims:
      - {allows: share-modified, commercial: true}
      - {adaptation-under: CC-BY-4.0}
    explanation:
      fr: "CC BY peut entrer dans une œuvre CC BY-SA, mais le chemin inverse est fermé."
      en: "CC BY can go into a CC BY-SA work, but there is no way back."
    level: 3
    idea: compatibility-goes-both-ways
    freedom: improve

  - id: mashup-by-nc-sa
    text:
      fr: "Je peux mélanger ce morceau et un rythme CC BY-NC-SA, puis publier gratuitement mon remix, avec les crédits, sous CC BY-NC-SA."
      en: "I may blend this track with a CC BY-NC-SA beat, then publish my remix free of charge, with credits, under CC BY-NC-SA."
    claims:
      - {adaptation-under: CC-BY-NC-SA-4.0}
    explanation:
      fr: "BY-SA et BY-NC-SA imposent chacune leurs propres conditions au remix : on ne peut pas satisfaire les deux."
      en: "BY-SA and BY-NC-SA each demand their own terms for the remix: you cannot satisfy both."
    level: 3
    idea: any-cc-can-be-mixed
    freedom: improve

  - id: montage-stays-nc
    text:
      fr: "Je peux publier un photomontage tiré de cette image. En plus du crédit, la licence impose deux règles : aucun usage commercial, et les mêmes conditions pour mon montage."
      en: "I may publish a montage made from this picture. Besides credit, the licence sets two rules: no commercial use, and the same terms for my montage."
    claims:
      - {allows: share-modified}
      - {forbids: share-modified, commercial: true}
      - {requires: same-licence}
      - {requires: credit}
    explanation:
      fr: "Une image BY-NC-SA et une image BY-SA ne vont pas dans le même montage : chacune exige ses propres conditions."
      en: "A BY-NC-SA picture and a BY-SA picture cannot go into the same montage: each demands its own terms."
    level: 3
    idea: any-cc-can-be-mixed
    freedom: improve

  - id: adapt-my-course
    text:
      fr: "Mes collègues peuvent adapter mon cours et publier gratuitement leur version en me citant, sans devoir garder ma licence. Mais tout usage commercial demande mon accord."
      en: "Other teachers may adapt my course and publish their version free of charge, crediting me, without having to keep my licence. But any commercial use needs my permission."
    claims:
      - {allows: share-modified, without: [same-licence]}
      - {forbids: share-modified, commercial: true}
    explanation:
      fr: "Seule la clause SA oblige à garder la même licence. La clause NC, elle, continue de protéger la partie d'origine."
      en: "Only the SA term makes you keep the same licence. The NC term still protects the original part."
    level: 3
    idea: sa-spreads-to-everything
    freedom: study

  - id: textbook-photo
    text:
      fr: "Un éditeur peut placer cette photo, intacte, avec son crédit et sa licence, dans un manuel payant dont tout le reste est « tous droits réservés »."
      en: "A publisher may put this photo, unchanged, with its credit and licence, in a paid textbook where everything else is “all rights reserved”."
    claims:
      - {allows: collect, commercial: true, without: [same-licence]}
    level: 3
    idea: sa-spreads-to-everything
    freedom: share

  - id: print-and-sell
    text:
      fr: "Je peux imprimer ce livre numérique, sans rien y changer, et vendre les exemplaires à mon profit, en créditant l'autrice."
      en: "I may print this e-book, unchanged, and sell the copies for profit, crediting the author."
    claims:
      - {allows: convert, commercial: true}
    level: 3
    idea: nd-forbids-every-change
    freedom: share

  - id: audio-yes-video-no
    text:
      fr: "Je peux republier gratuitement cette musique, créditée. Mais il me faut un accord pour en faire, même sans la couper, la bande-son de ma vidéo publique et gratuite."
      en: "I may repost this music free of charge, credited. But I need permission to make it, even uncut, the soundtrack of a video that I post free of charge."
    claims:
      - {allows: share}
      - {forbids: synchronise}
    level: 3
    idea: music-is-only-a-copy
    freedom: use

  - id: say-what-changed
    text:
      fr: "La licence me laisse publier gratuitement cette photo avec un ciel repeint en violet, mais elle m'oblige à signaler que je l'ai modifiée."
      en: "The licence lets me publish this photo free of charge with its sky repainted purple, but makes me say that I changed it."
    claims:
      - {allows: share-modified}
      - {requires: state-changes}
    notes: [good-credit]
    level: 3
    idea: source-google
    freedom: improve

  - id: author-still-sells
    text:
      fr: "Ma licence laisse mes fans partager mon album gratuitement, mais pas le vendre. Moi, son autrice, je peux toujours le vendre."
      en: "My licence lets my fans share my album free of charge, but not sell it. As its author, I may still sell it myself."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
      - {is: non-exclusive}
    notes: [author-not-bound]
    level: 3
    idea: author-can-withdraw
    freedom: share

  - id: cannot-take-it-back
    text:
      fr: "Une boutique vend une photo que j'ai prise, intacte et créditée, comme ma licence le permet. J'ai changé d'avis, mais la licence dit que cette permission est définitive."
      en: "A shop sells a photo that I took, unchanged and credited, as my licence allows. I have changed my mind, but the licence says that this permission is permanent."
    claims:
      - {allows: share, commercial: true}
      - {is: irrevocable}
    level: 3
    idea: author-can-withdraw
    freedom: share

  - id: only-the-law-remains
    text:
      fr: "La licence me laisse vendre des affiches de ce tableau, retouché, sans exiger aucun crédit. En France, le droit moral protège quand même le nom du peintre."
      en: "The licence lets me sell posters of this painting, retouched, and requires no credit. In France, moral rights still protect the painter's name."
    claims:
      - {allows: share-modified, commercial: true, without: [credit]}
    notes: [moral-rights]
    level: 3
    idea: cc0-means-no-duties
    freedom: improve

  - id: street-portrait
    text:
      fr: "La licence permet ce portrait, intact et crédité, dans notre exposition gratuite, mais pas dans la publicité d'un magasin. Le droit à l'image se règle à part."
      en: "The licence allows this portrait, unchanged and credited, in our free exhibition, but not in a shop's advert. Image rights are a separate matter."
    claims:
      - {allows: share}
      - {forbids: share, commercial: true}
    notes: [image-rights]
    level: 3
    idea: licence-covers-people
    freedom: use

  - id: businesswoman-reads
    text:
      fr: "Une riche cheffe d'entreprise peut lire ce poème entier, en créditant l'auteur, lors d'un festival gratuit qui n'a aucun lien avec ses affaires."
      en: "A wealthy businesswoman may read out this whole poem, crediting the poet, at a free festival that has nothing to do with her business."
    claims:
      - {allows: share}
    notes: [nc-depends-on-use]
    explanation:
      fr: "Montrer ou lire une œuvre en public, c'est déjà la diffuser, même si l'entrée est gratuite."
      en: "Showing or reading out a work in public counts as sharing it, even if entry is free of charge."
    level: 3
    idea: nc-is-who-i-am
    freedom: use

  - id: study-then-sell
    text:
      fr: "Je peux décortiquer cette partition, en tirer un arrangement pour débutants et le vendre, crédité, sous la même licence."
      en: "I may take this score apart, work out an arrangement for beginners and sell it, credited, under the same licence."
    claims:
      - {freedom: study}
      - {allows: share-modified, commercial: true}
    level: 3
    idea: all-cc-is-free
    freedom: study

  - id: ask-before-closing
    text:
      fr: "Il me faut un accord pour publier ma BD tirée de ce roman récent, même gratuite et créditée, si je veux garder « tous droits réservés » sur ma BD."
      en: "I need permission to publish my comic based on this recent novel, even free of charge and credited, if I want to keep my comic “all rights reserved”."
    claims:
      - {forbids: share-modified, without: [same-licence]}
    level: 3
    idea: free-means-no-conditions
    freedom: improve

  - id: ask-before-converting
    text:
      fr: "J'ai acheté cet album. Il me faut pourtant un accord pour le publier en MP3, même gratuitement, sans autre changement et avec tous les crédits."
      en: "I bought this album. Yet I need permission to post it as MP3s, even free of charge, otherwise unchanged and fully credited."
    claims:
      - {forbids: convert}
    notes: [credit-is-not-permission]
    explanation:
      fr: "Acheter un exemplaire ne donne pas le droit de diffuser l'œuvre : il faut une licence ou l'accord de l'auteur."
      en: "Buying a copy gives no right to share the work: that takes a licence or the author's permission."
    level: 3
    idea: credit-is-permission
    freedom: share

  - id: montage-needs-permission
    text:
      fr: "Il me faut un accord pour mêler cette photo, créditée, à une image CC BY-SA et vendre mon photomontage sous CC BY-SA."
      en: "I need permission to blend this photo, credited, with a CC BY-SA picture and sell my montage under CC BY-SA."
    claims:
      - {forbids: share-modified, commercial: true}
    explanation:
      fr: "Un montage qui contient du CC BY-SA doit pouvoir être modifié et vendu par tous : chaque morceau doit le permettre."
      en: "A montage that contains CC BY-SA material must be open for anyone to change and sell, so every piece must allow that."
    level: 3
    idea: any-cc-can-be-mixed
    freedom: improve
