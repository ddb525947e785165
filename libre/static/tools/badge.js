import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { t } from "../kit/words.js";

/** « Libre » or « Pas libre ». @param {boolean} free */
export function freeBadge(free) {
  const answer = free ? "yes" : "no";
  return h(`span.badge.${answer}`, icon(answer), t(free ? "kit.free" : "kit.not-free"));
}
