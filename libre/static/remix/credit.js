/* The credit maker, and the fields and credit lines that it shares with the workshop. */

import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { refusalView } from "../kit/mount.js";
import { licencePicker } from "../kit/picker.js";
import { lines, link } from "../kit/verdict.js";
import { t } from "../kit/words.js";

/**
 * @typedef {import("../kit/mount.js").Context} Context
 * @typedef {"title" | "author" | "source" | "changes" | "date"} Field
 * @typedef {{licence: string} & {[field in Field]?: string}} Work
 * @typedef {"text" | "markdown" | "html"} Format
 * @typedef {{lines: {text: string, url: string | null}[][], needs_date: boolean,
 *   advice: import("../kit/verdict.js").Line[]} & {[format in Format]: string}} Credits
 */

/** @type {Format[]} */
const FORMATS = ["text", "markdown", "html"];
const LONGEST = { title: 500, author: 500, source: 2000, changes: 500, date: 500 };

/**
 * `ctx.ask`, which keeps the last reply while the next is on its way, so that nothing flickers.
 * @param {Context} ctx
 * @param {string} operation
 */
export function steadyQuery(ctx, operation) {
  /** @type {import("../kit/mount.js").Query} */
  let last = { loading: true };
  return (/** @type {object} */ parameters) => {
    const query = ctx.ask(operation, parameters);
    if (!query.loading) last = query;
    const retry = h("button", { onclick: () => ctx.forget(operation) }, t("kit.retry"));
    const failure = last.error && h("div.stack", refusalView(last.error), h("div", retry));
    return { value: last.value, failure, loading: query.loading };
  };
}

/**
 * @param {Work} work Changed in place.
 * @param {boolean} dated Whether its licence asks for a date.
 */
export function creditFields(work, dated) {
  /** @type {Field[]} */
  const fields = ["title", "author", "source", "changes"];
  if (dated || work.date) fields.push("date");
  return fields.map((field) =>
    h(
      "label.field",
      { key: field },
      h("span", t(`credit-maker.field-${field}`)),
      h("input", {
        value: work[field] ?? "",
        maxlength: LONGEST[field],
        autocomplete: "off",
        placeholder: ["source", "changes"].includes(field) ? t(`credit-maker.help-${field}`) : null,
        oninput: (/** @type {any} */ event) => (work[field] = event.target.value),
      }),
    ),
  );
}

/**
 * Browsers keep `navigator.clipboard` from pages served over plain HTTP, as in many schools.
 * @param {string} text
 */
async function toClipboard(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = (/** @type {ClipboardEvent} */ event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.addEventListener("copy", fill, true);
    const copied = document.execCommand("copy");
    document.removeEventListener("copy", fill, true);
    return copied;
  }
}

/** Credit lines with their copy buttons. Make one outside the drawing function. */
export function creditLines() {
  /** @type {{format: Format, text: string, done: boolean} | null} */
  let copy = null;

  return (/** @type {Credits} */ credits) => {
    const last = copy && credits[copy.format] === copy.text ? copy : null;
    const button = (/** @type {Format} */ format) => {
      const text = credits[format];
      const onclick = async () => (copy = { format, text, done: await toClipboard(text) });
      const props = { onclick, class: { primary: format === "text" } };
      return h("button", props, icon("copy"), t(`credit-maker.copy-${format}`));
    };
    const source = (/** @type {Format} */ format) =>
      h(
        "label.field",
        h("span", t(`credit-maker.format-${format}`)),
        h("textarea.credit-source", { readonly: true, rows: 4, value: credits[format] }),
      );
    const said = last?.done ? "copied" : "not-copied";
    return h(
      "div.stack",
      h(
        "div.credit-lines",
        credits.lines.map((parts) => h("p", parts.map(({ text, url }) => link(text, url)))),
      ),
      h("div.row", FORMATS.map(button)),
      h(
        "p.credit-copied.small",
        { role: "status" },
        last && t(`credit-maker.${said}`, { format: t(`credit-maker.format-${last.format}`) }),
      ),
      credits.advice.length > 0 &&
        h("div.notice", h("strong", t("credit-maker.advice")), lines(credits.advice)),
      h(
        "details",
        { open: last?.done === false },
        h("summary", t("credit-maker.show")),
        h("div.stack", FORMATS.map(source)),
      ),
    );
  };
}

/**
 * @param {Context} ctx
 * @param {Partial<Work>} options What the form starts with.
 */
export function creditMaker(ctx, options) {
  const { title, author, source, changes, date, licence } = options;
  /** @type {Work} */
  const work = { title, author, source, changes, date, licence: licence ?? "CC-BY-4.0" };
  const pick = licencePicker(ctx);
  const query = steadyQuery(ctx, "remix.credits");
  const show = creditLines();

  return () => {
    const { value, failure } = query({ works: [work] });
    return h(
      "div.page",
      h("h2", t("credit-maker.title")),
      h("p.muted", t("credit-maker.intro")),
      h(
        "div.columns.credit-columns",
        h(
          "div.panel.stack",
          creditFields(work, value?.needs_date),
          pick(t("credit-maker.licence"), work.licence, (id) => (work.licence = id)),
        ),
        h("section.panel.stack", h("h3", t("credit-maker.result")), failure, value && show(value)),
      ),
    );
  };
}
