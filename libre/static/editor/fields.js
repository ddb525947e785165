/* The form fields of the editor. */

import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { said } from "./drafts.js";

/**
 * @typedef {object} Bench What every part of the editor works with.
 * @property {import("../kit/mount.js").Context} ctx
 * @property {import("./drafts.js").Draft} draft
 * @property {any} choices The reply of `editor.choices`.
 */

/**
 * Edits `owner[name]`. Unless the board is bilingual, what is typed replaces both languages: a
 * translation left behind would contradict the card.
 * @param {Bench} bench
 * @param {any} owner
 * @param {"title" | "description" | "text" | "explanation"} name
 * @param {Record<string, any>} [props] For the first field.
 */
export function wordsField({ ctx, draft, choices }, owner, name, props = {}) {
  const limit = choices.limits[name];
  const codes = draft.bilingual ? ["fr", "en"] : [""];
  return codes.map((code, index) => {
    const words = owner[name];
    const value = code && typeof words === "object" ? (words[code] ?? "") : said(words, ctx.lang);
    /** @param {any} event */
    function oninput({ target }) {
      const pair = typeof words === "object" ? words : { fr: value, en: value };
      owner[name] = code ? { ...pair, [code]: target.value } : target.value;
    }
    const label = t(`editor.${name}`);
    const length = [...value].length;
    return h(
      "label.field",
      h("span", code ? t(`editor.in-${code}`, { label }) : label),
      h(name === "title" ? "input" : "textarea", {
        ...(index ? {} : props),
        rows: name === "title" ? null : name === "text" ? 3 : 2,
        lang: code || null,
        "aria-invalid": length > limit,
        value,
        oninput,
      }),
      length > 0.8 * limit &&
        h("span.small", { class: length > limit ? "ed-over" : "muted" }, t("editor.length", { length, limit })),
    );
  });
}

/**
 * @param {any} owner
 * @param {string} name
 * @param {{id: string, text: string}[]} options One whose id is empty leaves `owner[name]` unset.
 */
export function selectField(owner, name, options) {
  /** @param {any} event */
  const onchange = ({ target }) => (owner[name] = target.value || undefined);
  return h(
    "label.field",
    h("span", t(`editor.${name}`)),
    h(
      "select",
      { value: owner[name] ?? options[0].id, onchange },
      options.map(({ id, text }) => h("option", { value: id }, text)),
    ),
  );
}

/**
 * A list from which each choice adds one item.
 * @param {string} label
 * @param {import("../kit/dom.js").Child} options
 * @param {(value: string) => void} add
 */
export function adder(label, options, add) {
  // With arrow keys a closed list changes at each step, so only the button or Enter adds.
  /** @param {any} event */
  function onsubmit({ target }) {
    const list = target.querySelector("select");
    add(list.value);
    list.value = "";
  }
  return h(
    "form.ed-adder",
    { onsubmit },
    h(
      "label.field",
      h("span", label),
      h("select", { required: true }, h("option", { value: "" }, t("kit.choose")), options),
    ),
    h("button", { type: "submit", "aria-label": label }, t("editor.add")),
  );
}
