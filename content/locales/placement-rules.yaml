# The placement engine's refusals.
seats: {fr: "Ce jeu se joue de 2 à 5 places.", en: "This game takes 2 to 5 seats."}
small-deck:
  fr: "À {seats} places, il faut au moins {needed} cartes, et ce paquet en a {n}."
  en: "{seats} seats need at least {needed} cards, and this deck has {n}."
bad-setup: {fr: "La donne de cette partie est illisible.", en: "This game's set-up cannot be read."}
key: {fr: "{key}", en: "{key}"}
setup.object: {fr: "il faut un objet JSON.", en: "this must be a JSON object."}
setup.strict: {fr: "il faut true ou false.", en: "this must be true or false."}
setup.squares:
  fr: "il faut une liste de 1 à {most} noms de cases, tous différents, de {length} caractères au plus."
  en: "this must be a list of 1 to {most} different names of squares, of at most {length} characters."
setup.cards:
  fr: "il faut un objet JSON de {most} cartes au plus."
  en: "this must be a JSON object of at most {most} cards."
setup.card-id:
  fr: "le nom d'une carte compte de 1 à {length} caractères et ne commence pas par « @ »."
  en: "a card's id has 1 to {length} characters and does not start with “@”."
setup.value: {fr: "il faut un nombre entier de 0 à {most}.", en: "this must be a whole number from 0 to {most}."}
setup.fits: {fr: "il faut une liste de cases de ce plateau.", en: "this must be a list of this board's squares."}
setup.piles: {fr: "il faut une liste de 2 à 5 pioches, une par place.", en: "this must be a list of 2 to 5 piles, one a seat."}
setup.pile:
  fr: "les pioches sont des listes de même longueur, de 1 à {most} cartes."
  en: "the piles are lists of the same length, from 1 to {most} cards."
setup.unknown-card:
  fr: "ce n'est ni une carte de la partie ni une action."
  en: "this is neither one of the game's cards nor an action."
refused.over: {fr: "La partie est finie.", en: "The game is over."}
refused.shape:
  fr: "Un coup est un objet avec « seat », « do » et parfois « square »."
  en: "A move is an object with “seat”, “do” and sometimes “square”."
refused.seat: {fr: "La place (« seat ») est un nombre de 0 à {last}.", en: "The seat is a number from 0 to {last}."}
refused.square: {fr: "La case (« square ») est un nombre de 0 à {last}.", en: "The square is a number from 0 to {last}."}
refused.verb:
  fr: "Le coup (« do ») est « place », « keep », « pass » ou « swap »."
  en: "The move (“do”) is “place”, “keep”, “pass” or “swap”."
refused.no-square:
  fr: "Garder ou passer se fait sans choisir de case."
  en: "Keeping or passing takes no square."
refused.overrule:
  fr: "« overrule » liste, une fois chacun et à partir de 0, des numéros de vérifications que ce coup déclenche."
  en: "“overrule” lists, once each and from 0, numbers of checks that this move sets off."
refused.played: {fr: "Cette place a déjà joué dans cette manche.", en: "This seat has already played in this round."}
refused.copyright-pass:
  fr: "Une carte droit d'auteur se pose ou se garde : on ne passe pas."
  en: "A copyright card is placed or kept: there is no passing."
refused.occupied: {fr: "Cette case est déjà prise.", en: "This square is already taken."}
refused.action-kept: {fr: "Une carte action ne se garde pas.", en: "An action card cannot be kept."}
refused.host-left:
  fr: "Une carte peut encore recevoir cette action : on ne passe pas."
  en: "A card can still take this action: there is no passing."
refused.no-host: {fr: "Une action se pose sur une carte face visible.", en: "An action goes on a face-up card."}
refused.host-covered: {fr: "Cette carte porte déjà une action.", en: "This card already has an action on it."}
refused.no-swap: {fr: "Aucun échange n'est en cours.", en: "No swap is under way."}
refused.swap-awaited:
  fr: "La place qui a joué l'échange doit d'abord choisir une carte."
  en: "The seat that played the swap must first choose a card."
refused.no-partner:
  fr: "L'échange se fait avec une autre carte, face visible et sans cadenas."
  en: "A swap takes another card, face up and not locked."
picture.square: {fr: "{number}. {square} : {piece}", en: "{number}. {square}: {piece}"}
picture.empty: {fr: vide, en: empty}
picture.face-down: {fr: "face cachée (place {seat})", en: "face down (seat {seat})"}
picture.face-up: {fr: "{card} (place {seat})", en: "{card} (seat {seat})"}
picture.locked: {fr: "{card} (place {seat}, sous cadenas)", en: "{card} (seat {seat}, locked)"}
picture.seat:
  fr: "Place {seat} : {score} {score|point|points}, {kept} {kept|carte|cartes} devant soi"
  en: "Seat {seat}: {score} {score|point|points}, {kept} {kept|card|cards} in front"
picture.to-move: {fr: "{n|À la place|Aux places} {seats} de jouer.", en: "{n|Seat|Seats} {seats} to play."}
picture.winners: {fr: "Victoire {n|de la place|des places} {seats}.", en: "Won by {n|seat|seats} {seats}."}
