/* The dashboard. Once shown it needs no kernel: it talks to the server extension. */

import { dashboard } from "../dashboard/dashboard.js";
import { hostIn } from "./cell.js";
import { chosenLanguage } from "./language.js";
import { mountOnline, serverUrl } from "./line.js";

/** In Voilà we take the whole window, outside the widget, which ends with its kernel. */
function wholeWindow() {
  const main = document.body.appendChild(document.createElement("main"));
  main.id = "libre";
  document.head.appendChild(document.createElement("style")).textContent = `
    body > :not(#libre) { display: none !important; }
    html body[data-voila] { margin: 0; padding: 0 !important; overflow: visible; contain: none;
      background: #faf6ee; }`;
  // The address bar is on the projector, and the token would give pupils a shell.
  const address = new URL(location.href);
  address.searchParams.delete("token");
  history.replaceState(null, "", address);
  return main;
}

/** @type {import("./cell.js").Render} */
export const render = ({ model, el }) => {
  const fill = "voila" in document.body.dataset && !document.getElementById("libre");
  const { close } = mountOnline(fill ? wholeWindow() : hostIn(el), dashboard, {
    url: new URL("libre/teacher", serverUrl()),
    lang: chosenLanguage(model.get("_lang")),
    options: { fill },
    files: true,
  });
  return fill ? () => {} : close;
};
