/* The end screen: the result explained, and each seat's mistakes, one at a time. */

import { h } from "../kit/dom.js";
import { icon, seatSymbol } from "../kit/icons.js";
import { listed, t } from "../kit/words.js";
import { LATER_CLAUSES, briefVerdict, wholeVerdictButton } from "./brief.js";
import { licenceTag } from "./card.js";
import { fitted } from "./fit.js";

/**
 * @typedef {import("./types.js").View} View
 * @typedef {import("./types.js").Ending} Ending
 */

/**
 * @param {View} view
 * @param {Ending} ending
 */
export function headline({ table }, { winners, stopped }) {
  const names = listed(winners.map((seat) => table.players[seat].name));
  return t(stopped ? "table.stopped" : "table.won", { names, n: winners.length });
}

/**
 * @param {View} view
 * @param {Ending} ending
 */
function result(view, ending) {
  const rows = ending.lines.map(({ seat, score, text }) =>
    h(
      `li.seat-${seat}`,
      { class: { winner: ending.winners.includes(seat) } },
      seatSymbol(seat),
      h("span", h("b", view.table.players[seat].name), " ", h("span.small", text)),
      h("b.table-total", h("span.visually-hidden", t("table.score")), score),
    ),
  );
  return h(
    "div.table-result",
    h("h3.table-winner", { tabindex: -1, focus: true }, icon("trophy"), headline(view, ending)),
    fitted("table-scores", [
      h("ol.table-ranking", rows),
      ending.notes.map((note) => h("p.small", note)),
    ]),
  );
}

/** @param {import("./types.js").Mistake} mistake */
function mistakeView({ seat, kind, said, card, square, verdict }) {
  const what = kind === "laid" ? "laid" : said ? "said-yes" : "said-no";
  const truth = t(said ? "table.in-fact-false" : "table.in-fact-true");
  return [
    h("p.table-quote", { class: seat !== null && `seat-${seat}` }, card.text),
    h("p", t(`table.mistake-${what}`), " ", licenceTag(square), " ", h("b", truth)),
    briefVerdict(verdict),
  ];
}

/** @param {import("../kit/mount.js").Context} ctx */
export function endingPanel(ctx) {
  /** @type {number | null | undefined} Undefined until a seat is picked. Null is the whole table. */
  let picked;
  let page = 0;

  /**
   * @param {View} view
   * @param {Ending} ending
   */
  function review({ table, you }, { mistakes }) {
    /** @type {(number | null)[]} */
    const seats = [...table.players.keys()];
    if (mistakes.some(({ seat }) => seat === null)) seats.push(null);
    /** @param {number | null} seat */
    const madeBy = (seat) => mistakes.filter((mistake) => mistake.seat === seat);
    /** @param {number | null} seat */
    const nameOf = (seat) => (seat === null ? t("table.everyone") : table.players[seat].name);
    const first = seats.find((seat) => madeBy(seat).length);
    const usual = you.seat ?? (first === undefined ? 0 : first);
    const shown = picked !== undefined && seats.includes(picked) ? picked : usual;
    const own = madeBy(shown);
    const at = own.length ? ((page % own.length) + own.length) % own.length : 0;
    const tabs = seats.map((seat) =>
      h(
        "button",
        {
          "aria-pressed": seat === shown,
          "aria-label": t("table.mistakes-of", { name: nameOf(seat), n: madeBy(seat).length }),
          onclick: () => ([picked, page] = [seat, 0]),
        },
        seat === null ? nameOf(seat) : seatSymbol(seat),
        " ",
        madeBy(seat).length,
      ),
    );
    /**
     * @param {number} by
     * @param {string} name
     */
    const turn = (by, name) =>
      h(
        "button",
        { "aria-label": t(`table.mistake-${name}`), repeat: true, onclick: () => (page += by) },
        icon(name),
      );
    return h(
      "div.table-review",
      h("div.table-tabs", h("h3", t("table.review")), tabs),
      h(
        "div.table-mistake",
        { "aria-live": "polite" },
        own.length
          ? fitted("table-explained", mistakeView(own[at]), LATER_CLAUSES)
          : h(
              "p.table-flawless.table-large",
              icon("yes"),
              " ",
              t("table.no-mistake", { name: nameOf(shown) }),
            ),
      ),
      own.length > 0 &&
        h(
          "div.table-pager",
          h("span", t("table.mistake-number", { name: nameOf(shown), at: at + 1, n: own.length })),
          wholeVerdictButton(ctx, own[at].card, [own[at].verdict]),
          own.length > 1 && [turn(-1, "back"), turn(1, "next")],
        ),
    );
  }

  /**
   * @param {View} view
   * @param {Ending} ending
   */
  return (view, ending) =>
    h(
      "section.table-panel",
      { key: "ending" },
      h("div.table-ending.table-sheet", result(view, ending), !ending.unquizzed && review(view, ending)),
    );
}
