/* The first page. */

import { serverUrl } from "../hosts/line.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/words.js";
import { button, FIRST_BOARD, when } from "./parts.js";

const TOOLS = {
  referee: "scales",
  chooser: "signpost",
  compare: "compare",
  workshop: "remix",
  credit: "edit",
  boards: "cards",
  print: "print",
  saved: "chart",
};

/** What was going on when the page was last left. @param {import("./place.js").App} app */
function unfinished({ ctx, go }) {
  const { games = [], lessons = [] } = ctx.ask("saved.list").value ?? {};
  const lesson = lessons.find((/** @type {any} */ each) => each.open);
  const game = games[0] && !games[0].over && games[0];
  if (!lesson && !game) return null;
  const words = lesson
    ? t("dashboard.lesson-open", { when: when(lesson.created, ctx.lang) })
    : t("dashboard.game-open", { when: when(game.updated, ctx.lang) });
  const resume = () => go(lesson ? { lesson: lesson.id } : { game: game.id });
  return h("div.home-resume.notice.row", h("p", words), button("play", t("dashboard.resume"), resume));
}

/** @param {import("./place.js").App} app */
export function homePage(app) {
  const { ctx, go, run } = app;
  /**
   * @param {string} name
   * @param {string} symbol
   * @param {number} seat
   * @param {() => unknown} onclick
   */
  const tile = (name, symbol, seat, onclick) =>
    h(
      `button.home-tile.seat-${seat}`,
      { onclick },
      h("span.home-emblem", icon(symbol)),
      h("span.home-title", t(`dashboard.${name}`)),
      h("span.home-about", t(`dashboard.about-${name}`)),
    );
  /** @param {any} plan */
  const planButton = ({ id, minutes, title }) =>
    h(
      "button.home-plan",
      { onclick: () => go({ page: "plan", kind: id }) },
      h("span.home-minutes", t("dashboard.minutes", { minutes })),
      h("span", title),
    );
  const openClass = () => run("lesson.open", { board: FIRST_BOARD }, (lesson) => go({ lesson }));

  return () => {
    const course = new URL(location.pathname, serverUrl());
    course.pathname = course.pathname.replace(/[^/]*$/, `${ctx.lang}/index.ipynb`);
    return h(
      "div.page",
      unfinished(app),
      h("h2.visually-hidden", t("dashboard.play")),
      h(
        "div.home-tiles",
        tile("projector", "screen", 0, () => go({ page: "setup" })),
        tile("class", "phone", 1, openClass),
        tile("game-race", "finish", 2, () => go({ page: "setup", kind: "race" })),
      ),
      h("h2.home-section", t("dashboard.plans")),
      h("div.home-plans", ctx.await("plans.list", {}, (plans) => plans.map(planButton))),
      h("h2.home-section", t("dashboard.tools")),
      h(
        "div.home-tools",
        Object.entries(TOOLS).map(([page, symbol]) =>
          button(symbol, t(`dashboard.page-${page}`), () => go({ page })),
        ),
        app.fill &&
          h("a.button", { href: course, target: "_blank" }, icon("rules"), t("dashboard.course")),
      ),
      h("p.muted.small", t("common.disclaimer")),
    );
  };
}
