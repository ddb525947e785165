game: {fr: "Jeu", en: "Game"}
about-placement:
  fr: "Chaque équipe pose sa carte sur une licence qui lui convient. La classe donne son avis, puis l'arbitre tranche, texte à l'appui."
  en: "Each team lays its card on a licence that it fits. The class gives its view, then the referee rules, citing the text."
about-race:
  fr: "Menez vos deux pions au but. Pour acheter une carte ou marquer, il faut répondre à une question sur les licences."
  en: "Bring your two discs to their goal. To buy a card or to score, you must answer a question on licences."
seats: {fr: "Nombre d'équipes", en: "Number of teams"}
seats-a-table: {fr: "Places par table", en: "Seats at a table"}
level: {fr: "Cartes", en: "Cards"}
level-1: {fr: "Faciles", en: "Easy"}
level-2: {fr: "Faciles et moyennes", en: "Easy and medium"}
level-null: {fr: "Toutes", en: "All"}
bots: {fr: "Équipes jouées par un robot", en: "Teams played by a bot"}
bot-level: {fr: "Niveau des robots", en: "The bots' level"}
bot-1: {fr: "Débutant", en: "Beginner"}
bot-2: {fr: "Amateur", en: "Amateur"}
bot-3: {fr: "Expert", en: "Expert"}
pairs: {fr: "Deux élèves par place, en binôme", en: "Two pupils to a seat, as a pair"}
fill: {fr: "Compléter les tables avec des robots", en: "Fill the tables with bots"}
classroom: {fr: "Poser des questions sur les licences", en: "Ask questions on licences"}
curtain:
  fr: "Cartes secrètes : un rideau entre les joueurs"
  en: "Secret cards: a curtain between players"
strict:
  fr: "Règle stricte : une carte posée sur une case prise est perdue"
  en: "Strict rule: a card laid on a taken square is lost"
turn-limit: {fr: "Finir avant la sonnerie", en: "End before the bell"}
no-limit: {fr: "Pas de limite", en: "No limit"}
turns: {fr: "{turns} tours par équipe", en: "{turns} turns a team"}
start: {fr: "Lancer la partie", en: "Start the game"}
guided: {fr: "Première partie guidée", en: "Guided first game"}
