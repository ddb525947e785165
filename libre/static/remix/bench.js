/* The bench: two to six works, the licences that stay possible, and the credits. */

import { h } from "../kit/dom.js";
import { icon, pictograms } from "../kit/icons.js";
import { licencePicker } from "../kit/picker.js";
import { verdictView } from "../kit/verdict.js";
import { t } from "../kit/words.js";
import { creditFields, creditLines, steadyQuery } from "./credit.js";
import { statusBadge, workCard } from "./pieces.js";

/**
 * @typedef {import("./credit.js").Work} Work
 * @typedef {import("./pieces.js").Outcome} Outcome
 * @typedef {{works: Work[], separate: boolean, under: string | null}} Setting
 * @typedef {{works: import("../kit/verdict.js").Square[], clash: number[], usual: Outcome[],
 *   others: Outcome[], under: string | null, verdict: import("../kit/verdict.js").Verdict}} Reply
 */

const [FEWEST_WORKS, MOST_WORKS] = [2, 6];

/**
 * @param {import("../kit/mount.js").Context} ctx
 * @param {Setting} setting Changed in place.
 */
export function bench(ctx, setting) {
  const judged = steadyQuery(ctx, "remix.bench");
  const credited = steadyQuery(ctx, "remix.credits");
  const showCredits = creditLines();
  let removals = 0;

  /** @param {number} index */
  function edit(index) {
    const [work, n, pick] = [setting.works[index], index + 1, licencePicker(ctx)];
    const choose = (/** @type {string} */ id) => ([work.licence, setting.under] = [id, null]);
    const dated = () => ctx.ask("remix.credits", { works: [{ licence: work.licence }] });
    ctx.dialog(t("workshop.work", { n }), (close) => [
      pick(t("workshop.licence-of", { n }), work.licence, choose),
      h(
        "fieldset",
        h("legend.muted", t("workshop.for-credits")),
        h("div.columns", creditFields(work, dated().value?.needs_date)),
      ),
      h("div", h("button.primary", { onclick: close }, t("workshop.done"))),
    ]);
  }

  function add() {
    setting.under = null;
    edit(setting.works.push({ licence: setting.works[0].licence }) - 1);
  }

  /** @param {number} index */
  function remove(index) {
    setting.works.splice(index, 1);
    setting.under = null;
    removals += 1;
  }

  /** @param {Reply | undefined} reply */
  function cards(reply) {
    return setting.works.map((work, index) => {
      const n = index + 1;
      const change = { onclick: () => edit(index), "aria-label": t("workshop.change-work", { n }) };
      const away = { onclick: () => remove(index), "aria-label": t("workshop.remove-work", { n }) };
      const tools = h(
        "div.bench-tools.small",
        h("button", change, icon("edit"), t("workshop.change")),
        setting.works.length > FEWEST_WORKS && h("button.quiet", away, icon("erase")),
      );
      const title = work.title || t("workshop.work", { n });
      const licence = reply?.works.find(({ id }) => id === work.licence);
      return workCard(ctx, { index, title, licence, clash: reply?.clash ?? [] }, tools);
    });
  }

  /** @param {boolean} separate */
  function manner(separate) {
    const onclick = () => Object.assign(setting, { separate, under: null });
    const props = { onclick, "aria-pressed": String(setting.separate === separate) };
    return h("button", props, t(separate ? "workshop.separate" : "workshop.merged"));
  }

  /** @param {Outcome} outcome */
  function tile({ id, short, status, pictograms: signs }) {
    const onclick = () => (setting.under = setting.under === id ? null : id);
    return h(
      `button.bench-tile.bench-${status}`,
      { key: id, onclick, "aria-pressed": String(setting.under === id) },
      h("span", { "aria-hidden": true }, pictograms(signs)),
      h("span.bench-name", short),
      statusBadge(status),
    );
  }

  /** @param {Reply} reply */
  function outcomes({ usual, others }) {
    return h(
      "section.stack",
      h(
        "div.row",
        h("h3", t(setting.separate ? "workshop.which-separate" : "workshop.which")),
        h("span.muted.small", t("workshop.pick")),
      ),
      h("div.bench-tiles", usual.map(tile)),
      others.length > 0 &&
        h(
          "details",
          h("summary", t("workshop.others", { n: others.length })),
          h("div.bench-tiles", others.map(tile)),
        ),
    );
  }

  /** @param {Reply} reply */
  function credits({ verdict, under }) {
    if (verdict.answer === "no") return h("p.muted", t("workshop.no-credits"));
    const { value, failure } = credited({ works: setting.works, merged: !setting.separate, under });
    const bare = setting.works.every((work) => !work.author);
    const shown = value && showCredits(bare ? { ...value, advice: [] } : value);
    return [bare && h("p.notice", t("workshop.fill-in")), failure, shown];
  }

  return () => {
    const { works, separate, under } = setting;
    const licences = works.map((work) => work.licence);
    const { value: reply, failure, loading } = judged({ licences, separate, under });
    return h(
      "div.stack.bench",
      { "aria-busy": String(loading) },
      h(
        "div.bench-table",
        h(
          "ul.bench-works",
          // The button that removed a work is gone: the focus goes to the list.
          { key: removals, tabindex: -1, focus: removals > 0, "aria-label": t("workshop.tab-bench") },
          cards(reply),
          works.length < MOST_WORKS &&
            h("li.bench-add", h("button", { onclick: add }, icon("plus"), t("workshop.add"))),
        ),
        h(
          "div.row.bench-manner",
          { role: "group", "aria-label": t("workshop.how") },
          manner(false),
          manner(true),
          h("span.small", t(separate ? "workshop.separate-means" : "workshop.merged-means")),
        ),
      ),
      failure,
      reply && [
        reply.clash.length === 0 && outcomes(reply),
        h(
          "div.columns.credit-columns",
          h("div", { role: "status" }, verdictView(reply.verdict)),
          h("section.panel.stack", h("h3", t("workshop.credits")), credits(reply)),
        ),
      ],
    );
  };
}
