// Screens and dialogs each take one history entry, so the system's back button unwinds them in order.

import { el, forgetOldStyles } from "./dom.js";
import { rememberScreen, screenToResume } from "./phone.js";

/** @import { Screen } from "#ui" */

/** @type {Record<string, () => Promise<Screen>>} */
let screens = {};
let current = new AbortController();
/** @type {string | null} */
let shownRoute = null;
/** Open dialogs, innermost last. @type {(() => void)[]} */
const layers = [];

const depth = () => history.state?.depth ?? 0;
const route = () => location.hash.slice(1) || "home";

/** Builds the present screen again from nothing. */
export async function showScreen() {
  current.abort();
  current = new AbortController();
  const { signal } = current;
  shownRoute = route();
  rememberScreen(shownRoute);
  const [name, ...path] = shownRoute.split("/");
  const screen = await (screens[name] ?? screens.home)();
  if (signal.aborted) return;
  forgetOldStyles();
  const root = el("div", "screen");
  document.getElementById("screen")?.replaceChildren(root);
  await screen(root, path, signal);
}

/** @param {typeof screens} known */
export function startRouter(known) {
  screens = known;
  addEventListener("popstate", () => {
    while (layers.length > (history.state?.layers ?? 0)) layers.pop()?.();
    // An entry can outlive its dialog, through a reload or the forward button.
    if (history.state?.layers > layers.length) history.back();
    else if (route() !== shownRoute) showScreen();
  });
  if (history.state?.layers) history.go(-history.state.layers);
  // On top of the home screen's entry, so that going back leads there.
  if (history.state === null && screenToResume() !== "home") navigate(screenToResume());
  else showScreen();
}

/**
 * @param {string} to
 * @param {{ replace?: boolean }} [options]
 */
export function navigate(to, { replace = false } = {}) {
  while (layers.length) layers.pop()?.();
  if (replace || history.state?.layers) history.replaceState({ depth: depth() }, "", `#${to}`);
  else history.pushState({ depth: depth() + 1 }, "", `#${to}`);
  return showScreen();
}

/** Notes a change within the present screen, so that going back returns to it. @param {string} to */
export function renameRoute(to) {
  history.replaceState(history.state, "", `#${to}`);
  shownRoute = to;
}

export const isShowing = (/** @type {string} */ start) => `${route()}/`.startsWith(`${start}/`);

export function goBack() {
  if (depth() > 0) history.back();
  else navigate("home", { replace: true });
}

export function goHome() {
  if (depth() > 0) history.go(-depth());
  else navigate("home", { replace: true });
}

/** @param {() => void} close Called when the player goes back. */
export function pushLayer(close) {
  layers.push(close);
  history.pushState({ depth: depth() + 1, layers: layers.length }, "");
}
