/* Choose a licence from the list, or by typing or pasting any of its names. */

import { h } from "./dom.js";
import { t } from "./words.js";

/** @typedef {{title: string, licences: {id: string, short: string}[]}} Group */

/**
 * Make one picker for each place that shows one, outside the drawing function.
 * @param {import("./mount.js").Context} ctx
 */
export function licencePicker(ctx) {
  let typed = "";
  /** @type {import("./mount.js").Refusal | null} */
  let refusal = null;
  let note = "";

  /**
   * @param {string} label
   * @param {string | null} value The chosen licence's id.
   * @param {(id: string) => void} pick
   */
  return (label, value, pick) => {
    /** @type {Group[]} */
    const groups = ctx.ask("licence.list").value ?? [];
    /** @param {string} id */
    function choose(id) {
      [typed, refusal, note] = ["", null, ""];
      pick(id);
    }
    async function onsubmit() {
      try {
        const found = await ctx.call("licence.read", { name: typed });
        choose(found.id);
        note = found.note ?? "";
      } catch (error) {
        refusal = /** @type {any} */ (error);
      }
    }
    const candidates = groups
      .flatMap((group) => group.licences)
      .filter((licence) => refusal?.candidates?.includes(licence.id));
    return h(
      "form.picker",
      { onsubmit },
      h(
        "label.field",
        h("span", label),
        h(
          "select",
          { value, onchange: (/** @type {any} */ event) => choose(event.target.value) },
          h("option", { value: "", disabled: true }, t("kit.choose")),
          groups.map(({ title, licences }) =>
            h(
              "optgroup",
              { label: title },
              licences.map(({ id, short }) => h("option", { value: id }, short)),
            ),
          ),
        ),
      ),
      h(
        "div.picker-typed",
        h(
          "label.field",
          h("span.muted", t("kit.or-type")),
          h("input", {
            value: typed,
            maxlength: 500,
            required: true,
            oninput: (/** @type {any} */ event) => (typed = event.target.value),
          }),
        ),
        h("button", { type: "submit" }, t("kit.find")),
      ),
      h(
        "div.picker-reply",
        { role: "status" },
        note && h("p.muted.small", note),
        refusal && h("p.notice", refusal.message),
        h(
          "div.row",
          candidates.map(({ id, short }) => h("button", { onclick: () => choose(id) }, short)),
        ),
      ),
    );
  };
}
