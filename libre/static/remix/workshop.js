/* The remix workshop: the bench, and the puzzles. */

import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { bench } from "./bench.js";
import { puzzles } from "./puzzles.js";

/**
 * @param {import("../kit/mount.js").Context} ctx
 * @param {{licences?: string[], separate?: boolean, puzzles?: boolean}} options The ids that the
 *   bench starts with, and whether the puzzles are shown first.
 */
export function workshop(ctx, options) {
  const licences = options.licences?.length ? options.licences : ["CC-BY-4.0", "CC-BY-SA-4.0"];
  /** @type {import("./bench.js").Setting} */
  const setting = {
    works: licences.map((licence) => ({ licence })),
    separate: options.separate ?? false,
    under: null,
  };
  let tab = options.puzzles ? "puzzles" : "bench";
  let arrived = false;
  const drawBench = bench(ctx, setting);
  const drawPuzzles = puzzles(ctx, ({ works, separate }) => {
    setting.works = works.map(({ title, licence }) => ({ title, licence: licence.id }));
    [setting.separate, setting.under, tab, arrived] = [separate, null, "bench", true];
  });

  /** @param {string} name */
  function tabButton(name) {
    const onclick = () => ([tab, arrived] = [name, false]);
    const props = { onclick, "aria-pressed": String(tab === name), focus: arrived && tab === name };
    return h("button", props, t(`workshop.tab-${name}`));
  }

  return () =>
    h(
      "div.page",
      h(
        "div.row.bench-top",
        h("div", h("h2", t("workshop.title")), tab === "bench" && h("p.muted", t("workshop.intro"))),
        h("div.row", tabButton("bench"), tabButton("puzzles")),
      ),
      tab === "bench" ? drawBench() : drawPuzzles(),
      h("p.muted.small", t("common.disclaimer")),
    );
}
