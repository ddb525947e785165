/* A card, a question about it, and then the verdict: for a reveal, a race's question or a poll. */

import { h } from "../kit/dom.js";
import { icon, seatSymbol } from "../kit/icons.js";
import { verdictView } from "../kit/verdict.js";
import { t } from "../kit/words.js";
import { licenceTag, textCard } from "./card.js";
import { fitted } from "./fit.js";
import { panelView } from "./panel.js";

/**
 * @typedef {import("./types.js").Child} Child
 * @typedef {import("./types.js").Choice} Choice
 * @typedef {import("./types.js").Question} Question
 * @typedef {object} Asking
 * @property {string} key
 * @property {string} caption
 * @property {Question} question
 * @property {number | null} [seat] Whose card it is.
 * @property {import("./types.js").Result | null} [result]
 * @property {(choice: Choice) => unknown} [answer] Without it the choices cannot be pressed.
 * @property {Choice | null} [chosen]
 * @property {Child} [aside] Shown under the choices, or above the verdict.
 * @property {Child} [tally] Shown at the foot, before the buttons.
 * @property {Child} [actions]
 * @property {import("../kit/mount.js").Context} [ctx] With it, a verdict's duties and what the law
 *   adds wait behind a button, which leaves the reasons large enough for a projector.
 */

/** @param {Asking} asking */
function choices({ question: { squares }, answer, chosen }) {
  /**
   * @param {string} kind
   * @param {Choice} choice
   * @param {Child} label
   */
  function button(kind, choice, label) {
    const pressed = JSON.stringify(chosen) === JSON.stringify(choice);
    return h(
      `button.table-choice.${kind}`,
      { disabled: !answer, "aria-pressed": chosen ? pressed : null, onclick: () => answer?.(choice) },
      label,
    );
  }
  if (squares.length > 1) {
    return [
      h("p.table-ask", t("table.which")),
      h("div.table-choices", squares.map((s) => button("square", { square: s.id }, licenceTag(s)))),
    ];
  }
  return [
    h("p.table-ask", h("span", t("table.fits")), " ", licenceTag(squares[0])),
    h(
      "div.table-choices",
      button("yes", { said: true }, [icon("yes"), t("common.yes")]),
      button("no", { said: false }, [icon("no"), t("common.no")]),
    ),
  ];
}

/**
 * @param {Asking} asking
 * @param {boolean} whole
 */
function verdicts({ question: { squares }, result }, whole) {
  return result?.verdicts.map(({ square, verdict }) => [
    squares.length > 1 && squares.filter(({ id }) => id === square).map((s) => h("p", licenceTag(s))),
    verdictView(whole ? verdict : { ...verdict, duties: [], notes: [] }),
  ]);
}

/** @param {Asking} asking */
function moreButton(asking) {
  const { ctx, result, question } = asking;
  if (!ctx || !result?.verdicts.some(({ verdict: v }) => v.notes.length + v.duties.length)) return null;
  const show = () => [h("p.table-quote", question.card.text), verdicts(asking, true)];
  const onclick = () => ctx.dialog(t("table.whole-verdict"), show);
  return h("button.table-more.quiet", { onclick }, icon("scales"), t("table.more"));
}

/** @param {Asking} asking */
export function questionPanel(asking) {
  const { key, caption, question, seat, result, aside, actions, ctx } = asking;
  const body = result
    ? [
        aside,
        result.outcome && h("p.table-outcome", result.outcome),
        fitted("table-verdicts", verdicts(asking, !ctx)),
      ]
    : [choices(asking), aside];
  return panelView({
    key,
    title: [seat != null && seatSymbol(seat), caption],
    focus: !result,
    wordy: Boolean(result),
    figure: textCard(question.card, seat),
    body,
    foot: [asking.tally, moreButton(asking), actions],
  });
}
