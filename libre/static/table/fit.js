/* Text that shrinks to fit a box of fixed height, so that a projector never scrolls. */

import { h } from "../kit/dom.js";

const SMALLEST = 0.66;
const STEP = 0.04;

/** @param {HTMLElement} box */
function shrink(box) {
  const overflows = () => box.scrollHeight > box.clientHeight + 1;
  let size = 1;
  box.style.setProperty("--fit", "1");
  while (overflows() && size > SMALLEST) box.style.setProperty("--fit", String((size -= STEP)));
  // What still does not fit scrolls, by keyboard too.
  if (overflows()) box.tabIndex = 0;
  else box.removeAttribute("tabindex");
}

/**
 * @param {string} kind A class for the box.
 * @param {import("./types.js").Child} content
 */
export function fitted(kind, content) {
  /** @param {HTMLElement} box */
  function created(box) {
    shrink(box);
    new ResizeObserver(() => requestAnimationFrame(() => shrink(box))).observe(box);
    new MutationObserver(() => shrink(box)).observe(box, {
      characterData: true,
      childList: true,
      subtree: true,
    });
  }
  return h(`div.${kind}.table-fit`, { created }, h("div.table-fitted", content));
}
