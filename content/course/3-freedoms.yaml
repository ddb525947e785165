file: {fr: 3-quatre-libertes, en: 3-four-freedoms}
title: {fr: "Libre ou pas : les quatre libertés", en: "Libre or not: the four freedoms"}
about:
  fr: "Ce que « libre » veut dire, et comment le vérifier."
  en: "What “libre” means, and how to check it."
board: creative-commons
parts:
  - text:
      fr: |
        Une œuvre est **libre** quand sa licence donne à tout le monde quatre libertés. La Free Software Foundation les a définies pour les logiciels ; on les applique aussi aux textes, aux images et à la musique.

        1. **Utiliser** l'œuvre, dans n'importe quel but.
        2. L'**étudier**, et la modifier pour soi.
        3. En **partager** des copies.
        4. L'**améliorer**, et diffuser sa version.

        S'il en manque une seule, l'œuvre n'est pas libre.
      en: |
        A work is **libre**, or free, when its licence gives everyone four freedoms. The Free Software Foundation defined them for software; they are also applied to texts, pictures and music.

        1. To **use** the work, for any purpose.
        2. To **study** it, and change it for yourself.
        3. To **share** copies of it.
        4. To **improve** it, and share your version.

        If even one is missing, the work is not libre.
  - predict: generous-comic
    idea: all-cc-is-free
    text:
      fr: |
        ## Une BD généreuse
        Une dessinatrice publie sa BD sous CC BY-NC 4.0. Tout le monde peut la lire gratuitement, la copier et la traduire, sans but commercial.
      en: |
        ## A generous comic
        An artist publishes her comic under CC BY-NC 4.0. Anyone may read it at no cost, copy it and translate it, for non-commercial purposes.
    ask: {fr: "Cette BD est-elle libre ?", en: "Is this comic libre?"}
    expect: no
    code: licence = libre.licence("CC BY-NC 4.0")
    explanation:
      fr: "NC exclut les usages commerciaux (art. 2(a)(1)), alors que les libertés valent dans n'importe quel but. ND n'est pas libre non plus, puisqu'on ne peut pas diffuser sa version. Ces licences permettent beaucoup, mais « Creative Commons » ne veut pas dire « libre »."
      en: "NC shuts out commercial uses (section 2(a)(1)), whereas the freedoms hold for any purpose. ND is not libre either, since you cannot share your version. These licences allow a lot, but “Creative Commons” does not mean “libre”."
  - predict: selling-wikipedia
    idea: free-means-gratis
    text:
      fr: |
        ## Un livre à 15 €
        Un éditeur imprime des articles d'une encyclopédie en ligne, sous CC BY-SA 4.0. Il crédite les auteurs, indique la licence et vend le livre 15 €, sans rien leur verser.
      en: |
        ## A book for €15
        A publisher prints articles from an online encyclopedia, under CC BY-SA 4.0. It credits the authors, states the licence and sells the book for €15, paying them nothing.
    ask: {fr: "En a-t-il le droit ?", en: "Is that allowed?"}
    expect: yes
    code: verdict = libre.can("CC BY-SA 4.0", "share", commercial=True)
    explanation:
      fr: "Libre ne veut pas dire gratuit : partager des copies, c'est aussi pouvoir les vendre (art. 2(a)(1)). Mais chaque acheteur reçoit les mêmes libertés, et l'éditeur ne peut pas lui interdire de recopier ces articles (art. 2(a)(5))."
      en: "Libre does not mean free of charge: sharing copies includes selling them (section 2(a)(1)). But every buyer gets the same freedoms, and the publisher cannot forbid them to copy those articles (section 2(a)(5))."
  - predict: free-with-conditions
    idea: free-means-no-conditions
    text:
      fr: |
        ## Une licence exigeante
        La Licence Art Libre permet de copier, de modifier et de vendre une œuvre. Mais elle oblige à nommer les auteurs, et à diffuser toute version modifiée sous la même licence ou une licence compatible.
      en: |
        ## A demanding licence
        The Free Art License allows copying, changing and selling a work. But it makes you name the authors, and share any changed version under the same licence or a compatible one.
    ask: {fr: "Avec ces obligations, est-elle libre ?", en: "With those duties, is it libre?"}
    expect: yes
    code: licence = libre.licence("LAL-1.3")
    explanation:
      fr: "Une licence libre peut poser des conditions, tant que les quatre libertés restent entières. Garder la même licence (art. 2.3) transmet ces libertés aux suivants : c'est le copyleft, que Creative Commons appelle SA."
      en: "A libre licence may set conditions, so long as the four freedoms stay whole. Keeping the same licence (section 2.3) hands those freedoms on to the next person. That is copyleft, which Creative Commons calls SA."
  - text:
      fr: |
        ## La course aux libertés
        Dans ce second jeu, les quatre couleurs sont les quatre libertés. Pour acheter une carte ou marquer un pion, il faut répondre à une question. Ouvrez d'abord les « Règles » ; la partie dure dix tours au plus.
      en: |
        ## The Race for Freedoms
        In this second game, the four colours are the four freedoms. To buy a card or score a disc, you must answer a question. Open the “Rules” first; the game lasts ten turns at most.
  - code: libre.race(classroom=True, level=2, bot_level=1, turn_limit=10)
recap:
  fr: |
    - Libre : chacun peut utiliser, étudier, partager et améliorer, même dans un but commercial.
    - Parmi les six licences CC, seules CC BY et CC BY-SA sont libres. CC0 l'est aussi.
    - Libre ne veut dire ni gratuit, ni sans conditions.
    - « Libre de droits » n'est pas une licence : ces mots désignent souvent le contrat d'une banque d'images, qu'il faut lire.
  en: |
    - Libre: anyone may use, study, share and improve, even for a commercial purpose.
    - Of the six CC licences, only CC BY and CC BY-SA are libre. So is CC0.
    - Libre means neither free of charge nor free of conditions.
    - “Royalty-free” is not a licence: it often stands for a stock library's contract, which you need to read.
exercises:
  - idea: all-cc-is-free
    ask: {fr: "Dans quels cas une œuvre est-elle libre ?", en: "In which cases is a work libre?"}
    claims: [{is: free}]
    among: {CC-BY-ND-4.0: no, CC0-1.0: yes, CC-BY-NC-SA-4.0: no, CC-BY-SA-4.0: yes, CC-BY-4.0: yes, all-rights-reserved: no}
    hint:
      fr: "Posez deux questions : puis-je en vendre des copies ? Puis-je diffuser ma version ?"
      en: "Ask two questions: may I sell copies? May I share my own version?"
  - idea: free-means-no-conditions
    ask:
      fr: "Quelles licences sont libres et obligent pourtant à créditer l'auteur ?"
      en: "Which licences are libre and yet make you credit the author?"
    claims: [{is: free}, {requires: credit}]
    among: {CC-BY-4.0: yes, CC-BY-NC-4.0: no, LAL-1.3: yes, CC-BY-ND-4.0: no, CC-BY-SA-4.0: yes}
    hint:
      fr: "Toutes les cinq demandent un crédit. Écartez celles qui retirent une liberté."
      en: "All five ask for credit. Leave out those that take a freedom away."
  - idea: royalty-free
    ask:
      fr: "Un site propose une image « gratuite et libre de droits ». Que puis-je en conclure ?"
      en: "A website offers a picture as “free of charge and royalty-free”. What can I conclude?"
    choices:
      - text: {fr: "Elle n'a plus d'auteur à respecter.", en: "It no longer has an author to respect."}
        is: no
        why: {fr: "L'auteur garde son droit moral.", en: "The author keeps moral rights."}
        notes: [moral-rights]
      - text: {fr: "Elle me donne forcément les quatre libertés.", en: "It must give me the four freedoms."}
        is: no
        why: {fr: "Ni le prix ni ces mots ne disent ce qui est permis.", en: "Neither the price nor those words say what is allowed."}
        notes: [free-is-not-gratis]
      - text: {fr: "Je dois lire les conditions du site pour savoir ce qui est permis.", en: "I must read the site's terms to know what is allowed."}
        is: yes
        why: {fr: "Seul le texte de la licence ou du contrat compte.", en: "Only the text of the licence or contract counts."}
        notes: [libre-de-droits]
    hint:
      fr: "Ces mots sont-ils le nom d'une licence dont vous pouvez lire le texte ?"
      en: "Are those words the name of a licence whose text you can read?"
