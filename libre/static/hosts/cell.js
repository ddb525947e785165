/* A page in a notebook, whose calls go to the kernel. */

import { h } from "../kit/dom.js";
import { mount } from "../kit/mount.js";
import { t } from "../kit/words.js";

/**
 * @typedef {object} Model The part of anywidget's model that we use.
 * @property {(name: string) => any} get
 * @property {(message: object) => void} send
 * @property {(event: string, listener: (message: any) => void) => void} on
 * @property {(event: string, listener: (message: any) => void) => void} off
 * @typedef {(widget: {model: Model, el: HTMLElement}) => () => void} Render
 */

const PATIENCE = 5_000;

/** A host of its own, since a widget may be rendered again in the same element.
 * @param {HTMLElement} el */
export function hostIn(el) {
  const host = document.createElement("div");
  host.className = "libre-host";
  el.replaceChildren(host);
  return host;
}

/**
 * The page's options get `changes`, which counts the changes made from Python.
 * @param {import("../kit/mount.js").Page} page
 * @returns {Render}
 */
export function inCell(page) {
  return ({ model, el }) => {
    /** @type {Map<string, {resolve: (value: any) => void, reject: (error: any) => void, late: boolean}>} */
    const pending = new Map();
    const options = { ...model.get("_options"), changes: 0 };

    /** @type {import("../kit/mount.js").Transport} */
    function transport(op, parameters, lang) {
      return new Promise((resolve, reject) => {
        const [id, call] = [String(Math.random()), { resolve, reject, late: false }];
        pending.set(id, call);
        setTimeout(() => (call.late = true) && pending.has(id) && ctx.redraw(), PATIENCE);
        try {
          model.send({ id, op, with: parameters, lang });
        } catch {
          call.late = true;
        }
      });
    }

    /** @param {any} message */
    function receive(message) {
      const call = pending.get(message.id);
      pending.delete(message.id);
      if (message.changed) options.changes++;
      else if (message.error) call?.reject(message.error);
      else call?.resolve(message.result);
      ctx.redraw();
    }

    /** @type {import("../kit/mount.js").Page} */
    function framed(ctx) {
      const draw = page(ctx, options);
      return () => {
        const silent = [...pending.values()].some((call) => call.late);
        const warning = silent && h("p.notice", t("hosts.no-kernel"));
        return [h("div.host-warning", { role: "status" }, warning), draw()];
      };
    }

    model.on("msg:custom", receive);
    const { ctx, close } = mount(hostIn(el), framed, { transport, lang: model.get("_lang") });
    return () => {
      model.off("msg:custom", receive);
      close();
    };
  };
}
