/* The debrief of a game or a lesson, and its files. */

import { debriefView } from "../debrief/debrief.js";
import { h } from "../kit/dom.js";
import { t } from "../kit/words.js";
import { button } from "./parts.js";

/**
 * @param {import("./place.js").App} app
 * @param {{kind: string, id: string}} which
 * @param {import("../kit/dom.js").Child} [more] Further buttons.
 */
export function debriefPanel({ ctx, run }, which, more) {
  /** @param {string} form */
  const file = (form) => () => run("saved.debrief-file", { ...which, form }, ctx.download);
  return [
    ctx.await("saved.debrief", which, (data) => debriefView(ctx, data)),
    h(
      "div.row",
      button("print", t("dashboard.debrief-pdf"), file("pdf")),
      button("chart", t("dashboard.debrief-csv"), file("csv")),
      button("download", t(`dashboard.download-${which.kind}`), () =>
        run("saved.download", which, ctx.download),
      ),
      more,
    ),
  ];
}
