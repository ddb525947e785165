/* A pupil's way into a class, and back into the same seat after a reload or a dropped network. */

import { recall, remember } from "../hosts/memory.js";
import { t } from "../kit/words.js";

const OPENED_ELSEWHERE = 4000;
const A_DAY = 24 * 3600 * 1000;

/** @returns {{code: string, secret: string, at: number} | null} */
function lastVisit() {
  try {
    const visit = JSON.parse(recall("visit") ?? "null");
    return Date.now() - visit.at < A_DAY ? visit : null;
  } catch {
    return null;
  }
}

/** The part of a code that is shown on the board. @param {string} code */
const room = (code) => code.split("_")[0].replace(/[\s.-]/g, "").toUpperCase();

function newSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * @param {import("../kit/mount.js").Context} ctx
 * @param {import("../hosts/line.js").Line} line
 * @param {string} given The code in the page's address, if any.
 */
export function session(ctx, line, given) {
  let visit = lastVisit();
  let quiet = !given;
  const state = {
    /** The class that we are in, or are trying to enter. */
    code: "",
    /** @type {string | null} */
    refusal: null,
    /** @param {string} code */
    enter(code) {
      [state.code, state.refusal, line.view] = [code, null, null];
      // The secret is made here and kept first, so that a reload while joining makes no second pupil.
      // It outlasts a mistyped code, and another tab may have made it since this one was opened.
      const kept = lastVisit();
      visit = { code, secret: (kept ?? visit)?.secret ?? newSecret(), at: Date.now() };
      if (!kept) remember("visit", JSON.stringify(visit));
      line.want(true);
    },
    /** @param {string | null} [why] */
    leave(why = null) {
      [state.code, state.refusal] = ["", why];
      line.want(false);
    },
    /** The class is over: the browser keeps nothing of it. */
    forget() {
      if (!visit) return;
      if (room(lastVisit()?.code ?? "") === room(visit.code)) remember("visit", null);
      visit = null;
      line.want(false);
    },
  };

  line.greet = () =>
    ctx.call("join", { code: state.code, secret: visit?.secret }).then(
      () => remember("visit", JSON.stringify(visit)),
      (error) => {
        if (!error.lost) state.leave(quiet && !line.view ? null : error.message);
        quiet = false;
      },
    );
  line.dropped = (code) => code === OPENED_ELSEWHERE && state.leave(t("pupil.elsewhere"));

  if (given || visit) state.enter(given || (visit?.code ?? ""));
  else quiet = false;
  return state;
}
