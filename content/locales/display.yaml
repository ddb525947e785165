# Values drawn in a notebook.
notes: {fr: À savoir, en: Good to know}
to-check: {fr: À vérifier, en: To check}
licences: {fr: "{n} {n|licence|licences}", en: "{n} {n|licence|licences}"}
clashes: {fr: Bloque, en: Blocks it}
outcome-yes: {fr: Possible pour le résultat, en: Possible for the result}
outcome-discouraged: {fr: "Possible, mais déconseillé", en: "Possible, but discouraged"}
outcome-depends: {fr: Possible dans certains cas, en: Possible in some cases}
more-licences: {fr: "Et {n} {n|autre|autres}", en: "And {n} more"}

card: {fr: Carte, en: Card}
cards: {fr: "{n} {n|carte|cartes}", en: "{n} {n|card|cards}"}
card-count: {fr: Cartes, en: Cards}
more-cards: {fr: "Et {n} {n|autre carte|autres cartes}.", en: "And {n} more {n|card|cards}."}
level: {fr: "Niveau {n}", en: "Level {n}"}
value: {fr: "{n} {n|point|points}", en: "{n} {n|point|points}"}
points: {fr: Points, en: Points}
key: {fr: Voir les cartes et les réponses, en: Show the cards and the answers}
board: {fr: Plateau, en: Board}
boards: {fr: "{n} {n|plateau|plateaux}", en: "{n} {n|board|boards}"}
id: {fr: Identifiant, en: Id}
squares: {fr: Cases, en: Squares}

winners: {fr: "{n|Victoire de|Victoire partagée}", en: "{n|Won by|Won jointly by}"}
playing: {fr: Partie en cours, en: In progress}
seat: {fr: Équipe, en: Team}
face-down: {fr: face cachée, en: face down}
locked: {fr: verrouillée, en: locked}
guest: {fr: "+ action ({name})", en: "+ action ({name})"}
front: {fr: Cartes devant soi, en: Cards in front}
discarded: {fr: Cartes défaussées, en: Cards discarded}

turn: {fr: "Tour {n} : {name} joue", en: "Turn {n}: {name} to play"}
scored: {fr: "{n} {n|pion arrivé|pions arrivés}", en: "{n} {n|disc|discs} scored"}
tokens: {fr: "{n} {n|jeton|jetons} {colour}{n||s}", en: "{n} {colour} {n|token|tokens}"}
market: {fr: Marché, en: Market}
race-card: {fr: "{kind}, {colour} ({detail})", en: "{kind}, {colour} ({detail})"}
price: {fr: "prix : {first} + {second}", en: "price: {first} + {second}"}
red: {fr: rouge, en: red}
yellow: {fr: jaune, en: yellow}
green: {fr: vert, en: green}
blue: {fr: bleu, en: blue}
move: {fr: Avancer, en: Move}
gain: {fr: Récolter, en: Gain}
push: {fr: Pousser, en: Push}
ready: {fr: prête, en: ready}
active: {fr: active, en: active}
used: {fr: jouée, en: used}
