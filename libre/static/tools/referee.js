/* Ask the referee about any licence and act. */

import { h } from "../kit/dom.js";
import { icon, pictograms } from "../kit/icons.js";
import { licencePicker } from "../kit/picker.js";
import { showLicence, verdictView } from "../kit/verdict.js";
import { t } from "../kit/words.js";

/**
 * @typedef {{id: string, text: string}} Choice
 * @typedef {{licence: import("../kit/verdict.js").Sheet, acts: Record<string, Choice[]>,
 *   duties: Choice[], question: string, verdict: import("../kit/verdict.js").Verdict}} Reply
 */

/**
 * @param {string} words
 * @param {boolean} checked
 * @param {(checked: boolean) => void} change
 */
export function tickBox(words, checked, change) {
  const onchange = (/** @type {any} */ event) => change(event.target.checked);
  return h("label.check", { key: words }, h("input", { type: "checkbox", checked, onchange }), words);
}

/**
 * @param {import("../kit/mount.js").Context} ctx
 * @param {{licence?: string}} options
 */
export function referee(ctx, options) {
  const asked = {
    licence: options.licence ?? "CC-BY-SA-4.0",
    act: "share-modified",
    commercial: false,
    without: /** @type {string[]} */ ([]),
  };
  const pick = licencePicker(ctx);
  /** The last reply keeps the form, and the focus, in place. Its verdict is never drawn. */
  let form = /** @type {Reply | undefined} */ (undefined);
  let guessing = false;
  let revealed = "";

  /** @param {Choice} duty */
  function dutyBox({ id, text }) {
    return tickBox(text, asked.without.includes(id), (skipped) => {
      asked.without = [...asked.without.filter((other) => other !== id), ...(skipped ? [id] : [])];
    });
  }

  /** @param {Reply} reply */
  function fields({ acts, duties }) {
    const groups = Object.entries(acts).map(([group, choices]) =>
      h(
        "optgroup",
        { label: t(`referee.acts-${group}`) },
        choices.map(({ id, text }) => h("option", { value: id }, text)),
      ),
    );
    const onchange = (/** @type {any} */ event) => (asked.act = event.target.value);
    return [
      h("label.field", h("span", t("referee.act")), h("select", { value: asked.act, onchange }, groups)),
      h(
        "fieldset",
        h("legend", t("referee.how")),
        tickBox(t("referee.commercial"), asked.commercial, (ticked) => (asked.commercial = ticked)),
        duties.map(dutyBox),
        h("p.muted.small", t("referee.rest")),
      ),
    ];
  }

  /** @param {Reply} reply */
  function ruling({ licence, question, verdict }) {
    const key = JSON.stringify(asked);
    if (revealed !== key) revealed = "";
    const shown = !guessing || revealed === key;
    const answer = h(
      `p.ask-answer.${verdict.answer}`,
      { tabindex: -1, focus: guessing },
      t(`common.${verdict.answer}`),
    );
    return [
      h("div.ask-top", h("h3", question), shown && answer),
      shown
        ? verdictView(verdict)
        : h(
            "div.ask-guess",
            pictograms(licence.pictograms),
            h("p", t("referee.think")),
            h("button.primary.big", { onclick: () => (revealed = key) }, icon("scales"), t("referee.reveal")),
          ),
    ];
  }

  return () => {
    form = ctx.ask("referee.ask", asked).value ?? form;
    const { licence, duties } = form ?? {};
    if (licence?.id === asked.licence) {
      asked.without = asked.without.filter((id) => duties?.some((duty) => duty.id === id));
    }
    return h(
      "div.page.ask",
      h(
        "div.stack",
        h("h2", t("referee.title")),
        h(
          "div.panel.stack.ask-form",
          pick(t("referee.licence"), asked.licence, (id) => (asked.licence = id)),
          form && fields(form),
        ),
        tickBox(t("referee.guess"), guessing, (ticked) => ([guessing, revealed] = [ticked, ""])),
      ),
      h(
        "div.stack",
        h(
          "div.stack.ask-ruling",
          { "aria-live": "polite", class: { "ask-long": asked.without.length > 2 } },
          ctx.await("referee.ask", asked, ruling),
        ),
        licence?.id === asked.licence &&
          h(
            "div.row.ask-foot",
            h("button", { onclick: () => showLicence(ctx, licence) }, icon("rules"), t("referee.sheet", licence)),
            h("p.muted.small", t("common.disclaimer")),
          ),
      ),
    );
  };
}
