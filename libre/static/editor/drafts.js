/* Unsaved work, kept in the browser at each change so that a reload loses nothing. */

/**
 * @typedef {string | {fr?: string, en?: string}} Words
 * @typedef {object} Card A card of a YAML board. Claims and ticks are both kept while it is edited.
 * @property {Words} [text]
 * @property {Words} [explanation]
 * @property {object[]} [claims]
 * @property {string[]} [notes]
 * @property {string[]} [ticks]
 * @property {boolean} [byHand] Whether the ticks count, rather than the claims.
 * @property {string} [value]
 * @property {string} [level]
 * @property {string} [idea]
 * @property {string} [freedom]
 * @typedef {{title?: Words, description?: Words, squares: string[], cards: Card[]}} Board
 * @typedef {object} Draft
 * @property {string} key
 * @property {string | null} id The board on the shelf that it will replace.
 * @property {Board} board
 * @property {boolean} bilingual
 * @property {number} open The index of the card being edited, or -1.
 */

// The 1 is the version of the stored form.
const PREFIX = "libre-board-draft-1:";
const CURRENT = "libre-board-draft-open";

/** Storage may be full, or forbidden to the page.
 * @template T
 * @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/**
 * @param {Board} board
 * @param {string | null} id
 * @returns {Draft}
 */
export function newDraft(board, id) {
  for (const card of board.cards) card.byHand = Boolean(card.ticks);
  const bilingual = [board.title, board.description].some((words) => typeof words === "object");
  const key = PREFIX + (id ?? `+${Date.now()}`);
  return { key, id, board, bilingual, open: -1 };
}

/** @returns {Draft[]} */
export function keptDrafts() {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys
    .filter((key) => key.startsWith(PREFIX))
    .sort()
    .map((key) => attempt(() => JSON.parse(localStorage[key])))
    .filter((draft) => Array.isArray(draft?.board?.cards) && Array.isArray(draft.board.squares));
}

/** The draft that this tab was showing before it was reloaded. */
export function interruptedDraft() {
  const key = attempt(() => sessionStorage.getItem(CURRENT));
  return keptDrafts().find((draft) => draft.key === key);
}

/** @param {Draft} draft @returns {boolean} Whether it was kept. */
export function keepDraft(draft) {
  const kept = attempt(() => {
    localStorage.setItem(draft.key, JSON.stringify(draft));
    sessionStorage.setItem(CURRENT, draft.key);
    return true;
  });
  return Boolean(kept);
}

export function leaveDraft() {
  attempt(() => sessionStorage.removeItem(CURRENT));
}

/** @param {Draft} draft */
export function dropDraft(draft) {
  attempt(() => localStorage.removeItem(draft.key));
}

/**
 * What decides where a card fits. A tick outlives its square, in case the square comes back.
 * @param {Card} card
 * @param {string[]} squares
 */
export function rule(card, squares) {
  if (card.byHand) return { ticks: squares.filter((id) => card.ticks?.includes(id)) };
  return { claims: card.claims ?? [], notes: card.notes ?? [] };
}

/** A card that was added and left blank is no card.
 * @param {Board} board */
export function dropBlankCards(board) {
  board.cards = board.cards.filter(
    (card) => card.text || card.explanation || card.claims?.length || card.ticks?.length,
  );
}

/** @param {Board} board */
export function boardData(board) {
  const cards = board.cards.map((card) => {
    const { claims, notes, ticks, byHand, ...rest } = card;
    return { ...rest, ...rule(card, board.squares) };
  });
  return { ...board, cards };
}

/**
 * @param {Words | undefined} words
 * @param {string} lang
 */
export function said(words, lang) {
  if (typeof words !== "object") return words ?? "";
  return words[/** @type {"fr"} */ (lang)] || words.fr || words.en || "";
}
