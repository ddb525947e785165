/* A ready lesson: its outline before it starts, and its steps while it runs. */

import { h } from "../kit/dom.js";
import { lines } from "../kit/verdict.js";
import { t } from "../kit/words.js";
import { boardSelect, button, FIRST_BOARD, heading, iconButton } from "./parts.js";
import { startGame } from "./setup.js";

/** @param {any} step */
const minutes = ({ minutes }) => h("span.badge", t("dashboard.minutes", { minutes }));

/** @param {import("./place.js").App} app */
export function planPage({ ctx, go, run, place }) {
  let board = FIRST_BOARD;
  /** @param {any} plan */
  function outline(plan) {
    /** @param {boolean} devices */
    const start = (devices) => () => run("lesson.open", { board, devices, plan: plan.id }, (lesson) => go({ lesson }));
    return [
      heading(`${plan.title} (${t("dashboard.minutes", plan)})`),
      h("p", plan.summary),
      h(
        "div.plan-start.row",
        boardSelect(ctx, board, (id) => (board = id)),
        button("phone", t("class.start-devices"), start(true), ".primary"),
        button("screen", t("class.start-projector"), start(false)),
      ),
      h(
        "ol.plan-steps.panel",
        plan.steps.map((/** @type {any} */ step) => h("li", h("strong", step.title), " ", minutes(step), h("p", step.say))),
      ),
      h("h3", t("class.curriculum")),
      lines(plan.curriculum),
    ];
  }
  return () =>
    h("div.page", ctx.await("plans.list", {}, (plans) => plans.filter((/** @type {any} */ p) => p.id === place().kind).map(outline)));
}

/**
 * @param {import("./lesson.js").Class} lesson
 * @param {any} action
 */
async function carryOut(lesson, { do: what, ...options }) {
  const { board, pupils } = lesson.view();
  if (what === "join") return lesson.show("door");
  if (what === "page") return lesson.app.go({ lesson: lesson.id, page: options.page, board });
  if (what === "before") return lesson.run("poll.draw", { board, kind: "before", ...options });
  if (what === "poll") return lesson.run("poll.draw", { board, ...options });
  if (what === "after") return lesson.run("poll.after");
  if (what === "debrief") {
    await lesson.run("lesson.review");
    return lesson.show("debrief");
  }
  if (!pupils.length) return startGame(lesson.app, { board, ...options });
  await lesson.run("lesson.tables", { seating: { board, ...options } });
  lesson.show("tables");
}

/** @param {import("./lesson.js").Class} lesson */
export function planStrip(lesson) {
  const view = lesson.view();
  const plan = lesson.app.ctx.ask("plans.list").value?.find((/** @type {any} */ each) => each.id === view.plan);
  if (!plan || view.door === "closed") return null;
  const index = Math.min(view.step, plan.steps.length - 1);
  const step = plan.steps[index];
  /** @type {number} */
  const start = plan.steps.slice(0, index).reduce((/** @type {number} */ sum, /** @type {any} */ s) => sum + s.minutes, 0);
  /** @param {number} number */
  const move = (number) => () => lesson.run("lesson.step", { number });
  const playing = view.tables.some((/** @type {any} */ table) => table.phase !== "over");
  const { action } = step;
  const offered = action && action.do !== "join" && !(action.do === "play" && playing);
  return h(
    "section.plan-strip",
    { "aria-label": plan.title },
    index > 0 && iconButton("back", t("class.previous-step"), move(index - 1)),
    h(
      "div.plan-step",
      { "aria-live": "polite" },
      h(
        "p",
        h("strong", t("class.step", { number: index + 1, length: plan.steps.length, title: step.title })),
        " ",
        h("span.badge", t("class.span", { start, end: start + step.minutes })),
      ),
      h("p.small", step.say),
    ),
    offered && button("play", t(`class.do-${action.do}`), () => carryOut(lesson, action), ".primary"),
    index + 1 < plan.steps.length && button("next", t("class.next-step"), move(index + 1)),
  );
}
