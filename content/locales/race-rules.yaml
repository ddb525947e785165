over:
  fr: "La partie est terminée."
  en: "The game is over."
not-a-move:
  fr: "Ce coup n'est pas une action de la course."
  en: "This move is not one of the race's actions."
not-your-turn:
  fr: "Ce n'est pas votre tour."
  en: "It is not your turn."
bad-missed:
  fr: "Dans un coup, « missed » vaut true ou false."
  en: "In a move, “missed” is true or false."
unpaid:
  fr: "Il faut dire ce qui paie ce coup : une action de base ou une carte active."
  en: "A move must say what pays for it: a base action or an active card."
no-base-left:
  fr: "Vos deux actions de base sont déjà dépensées."
  en: "Both your base actions are already spent."
same-kind:
  fr: "Vos deux actions de base doivent être de sortes différentes."
  en: "Your two base actions must be of different kinds."
push-is-no-base:
  fr: "Pousser n'est pas une action de base : il faut une carte active, ou un turbo."
  en: "Pushing is not a base action: it takes an active card, or an overdrive."
not-your-card:
  fr: "Cette carte n'est pas à vous."
  en: "This card is not yours."
card-asleep:
  fr: "Cette carte n'est pas active : déplacez d'abord un de vos pions sur sa couleur."
  en: "This card is not active: first move one of your discs onto its colour."
card-used:
  fr: "Cette carte a déjà été jouée pendant ce tour."
  en: "This card has already been used this turn."
wrong-card:
  fr: "Cette carte ne permet pas cette action."
  en: "This card does not give this action."
overdrive-unpaid:
  fr: "Un turbo coûte exactement deux actions encore disponibles : actions de base ou cartes actives."
  en: "An overdrive costs exactly two unused actions: base actions or active cards."
no-such-tile:
  fr: "Cette case n'est pas sur le plateau."
  en: "This tile is not on the board."
no-such-colour:
  fr: "Cette couleur n'existe pas dans le jeu."
  en: "The game has no such colour."
not-your-disc:
  fr: "Vous n'avez pas de pion sur cette case."
  en: "You have no disc on this tile."
not-adjacent:
  fr: "Un pion se déplace d'une seule case : en haut, en bas, à gauche ou à droite."
  en: "A disc goes one tile at a time: up, down, left or right."
tile-taken:
  fr: "Cette case est déjà occupée."
  en: "This tile is already taken."
not-your-corner:
  fr: "Ce coin n'est ni votre départ ni votre arrivée."
  en: "This corner is neither your home nor one where you score."
corner-closed:
  fr: "Vous avez déjà marqué dans ce coin : votre second pion doit aller dans l'autre."
  en: "You have already scored on this corner: your second disc must go to the other one."
nothing-to-push:
  fr: "Il n'y a pas de pion d'un autre joueur sur cette case."
  en: "No other player has a disc on this tile."
pushed-to-corner:
  fr: "On ne pousse pas un pion dans un coin."
  en: "A disc cannot be pushed onto a corner."
not-on-colour:
  fr: "Aucun de vos pions n'est sur cette couleur."
  en: "None of your discs is on this colour."
reserve-empty:
  fr: "La réserve n'a plus de jeton de cette couleur."
  en: "The reserve has run out of this colour."
not-in-market:
  fr: "Cette carte n'est pas au marché."
  en: "This card is not in the market."
too-dear:
  fr: "Vous n'avez pas les deux jetons que coûte cette carte."
  en: "You do not have the two tokens that this card costs."
same-colour:
  fr: "Un jeton s'échange contre un jeton d'une autre couleur."
  en: "A token is swapped for one of another colour."
nothing-to-give:
  fr: "Vous n'avez pas de jeton de cette couleur."
  en: "You have no token of this colour."
no-partner:
  fr: "On ne troque des cartes qu'à quatre, entre partenaires."
  en: "Cards are only traded with four players, between partners."
not-partners-card:
  fr: "Cette carte n'est pas à votre partenaire."
  en: "This card is not your partner's."
bad-seats:
  fr: "Cette course est abîmée : « seats » doit valoir 2, 3 ou 4."
  en: "This race is damaged: “seats” must be 2, 3 or 4."
bad-tiles:
  fr: "Cette course est abîmée : « tiles » doit avoir 6 lignes de 6 cases, avec null dans les coins et red, yellow, green ou blue ailleurs."
  en: "This race is damaged: “tiles” must be 6 rows of 6 tiles, with null on the corners and red, yellow, green or blue elsewhere."
bad-deck:
  fr: "Cette course est abîmée : « deck » doit être une liste de cartes toutes différentes, écrites comme « red move yellow+blue »."
  en: "This race is damaged: “deck” must be a list of different cards, written like “red move yellow+blue”."
bad-turn-limit:
  fr: "Cette course est abîmée : « turn_limit » doit être un nombre entier de tours, au moins 1."
  en: "This race is damaged: “turn_limit” must be a whole number of turns, at least 1."
bad-resources:
  fr: "Cette course est abîmée : « resources » doit être un nombre entier de 0 à {limit}."
  en: "This race is damaged: “resources” must be a whole number from 0 to {limit}."
bad-mode:
  fr: "Cette course est abîmée : « classroom » et « guided » valent true ou false."
  en: "This race is damaged: “classroom” and “guided” are true or false."
market:
  fr: "Marché : {cards}"
  en: "Market: {cards}"
seat:
  fr: "Place {seat} : {scored} {scored|pion marqué|pions marqués} ; jetons : {resources} ; cartes : {cards}"
  en: "Seat {seat}: {scored} {scored|disc|discs} scored; tokens: {resources}; cards: {cards}"
to-move:
  fr: "Tour {round} : à la place {seat} de jouer, avec {n} {n|action|actions} de base."
  en: "Turn {round}: seat {seat} to play, with {n} base {n|action|actions}."
winners:
  fr: "Victoire {n|de la place|des places} {seats}."
  en: "Won by {n|seat|seats} {seats}."
