/* Where the teacher is. In Voilà it is the address's fragment, so a reload and Back both work. */

/**
 * @typedef {{page?: string, lesson?: string, game?: string, board?: string, kind?: string, step?: string}} Place
 *   A tool opened by a plan has the plan in `kind`, and the number of its `step`.
 * @typedef {object} App
 * @property {import("../kit/mount.js").Context} ctx
 * @property {import("../hosts/line.js").Line} line
 * @property {boolean} fill
 * @property {Set<string>} begun The steps of plans that were started from this page.
 * @property {string} address Which of the computer's addresses the teacher picked for pupils.
 * @property {() => Place} place
 * @property {(place: Place) => void} go
 * @property {(op: string, parameters?: object, then?: (result: any) => unknown) => Promise<void>} run
 *   A call whose refusal is shown to the teacher.
 */

/**
 * @param {boolean} inAddress
 * @param {() => void} moved
 */
export function navigation(inAddress, moved) {
  let fragment = inAddress ? location.hash.slice(1) : "";
  if (inAddress) {
    addEventListener("popstate", () => {
      fragment = location.hash.slice(1);
      moved();
    });
  }
  return {
    /** @returns {Place} */
    place: () => Object.fromEntries(new URLSearchParams(fragment)),
    /** @param {Place} place */
    go(place) {
      const given = /** @type {string[][]} */ (Object.entries(place).filter(([, value]) => value));
      fragment = String(new URLSearchParams(given));
      if (inAddress) {
        history.pushState(null, "", `#${fragment}`);
        scrollTo(0, 0);
      }
      moved();
    },
  };
}
