// Screens and dialogs each take one history entry, so the system's back button unwinds them in order.

import { el } from "./dom.js";
import { bookmarkFocus, placeFocus } from "./focus.js";
import { rememberScreen, screenToResume } from "./phone.js";
import { isSimple } from "./settings.js";
import { forgetOldStyles } from "./webkit.js";

/** @import { Screen } from "#ui" */
/**
 * @typedef {object} Entry What is kept with each entry of the history.
 * @property {number} depth
 * @property {number} [layers] How many dialogs are open.
 * @property {{ route: string, depth: number }} [parent] The screen that this one was opened from.
 * @property {import("./focus.js").Bookmark | null} [focus] The control that led on from here.
 */

/** @type {Record<string, (path: string[]) => Promise<Screen>>} */
let screens = {};
let current = new AbortController();
/** @type {string | null} */
let shownRoute = null;
/** Open dialogs, innermost last. @type {(() => void)[]} */
const layers = [];
/** Going back takes a moment, and this is set meanwhile. @type {{ arrived: Promise<void>, arrive: () => void, isPassing: boolean } | null} */
let travelling = null;

/** @returns {Entry} */
const entry = () => history.state ?? { depth: 0 };
const route = () => location.hash.slice(1) || "home";

/** Builds the present screen again from nothing. */
export async function showScreen() {
  const isLaunch = shownRoute === null;
  current.abort();
  current = new AbortController();
  const { signal } = current;
  shownRoute = route();
  rememberScreen(shownRoute);
  const [name, ...path] = shownRoute.split("/");
  // The history may still hold screens from before Simple mode.
  const isAllowed = !isSimple() || name === "play";
  const screen = await ((isAllowed && screens[name]) || screens.home)(path);
  if (signal.aborted) return;
  forgetOldStyles();
  const root = el("div", "screen");
  document.getElementById("screen")?.replaceChildren(root);
  await screen(root, path, signal);
  if (!signal.aborted && !isLaunch) placeFocus(root, entry().focus, signal);
}

function followHistory() {
  const journey = travelling;
  travelling = null;
  const wanted = entry().layers ?? 0;
  while (layers.length > wanted) layers.pop()?.();
  // An entry can outlive its dialog, through a reload or the forward button.
  if (wanted > layers.length) goBackBy(1);
  else if (route() !== shownRoute && !journey?.isPassing) showScreen();
  journey?.arrive();
}

/**
 * Android's activity calls this for its back button, because the web view's own would pass over entries that no tap made.
 * Returns false on the home screen, where Back leaves the app.
 */
function goUpOneStep() {
  const isAtHome = !travelling && entry().depth === 0 && route() === "home";
  if (entry().depth > 0) goBackBy(1);
  else if (!isAtHome) goHome();
  return !isAtHome;
}

/** @param {typeof screens} known */
export function startRouter(known) {
  screens = known;
  addEventListener("popstate", followHistory);
  Object.assign(window, { quintetBack: goUpOneStep });
  if (entry().layers) history.go(-(entry().layers ?? 0));
  // On top of the home screen's entry, so that going back leads there.
  if (history.state === null && screenToResume() !== "home") navigate(screenToResume());
  else showScreen();
}

/**
 * A second request while the first is on its way would go back twice as far, and is dropped.
 * @param {number} entries
 * @param {boolean} [isPassing] The entry there is about to be replaced, so its screen is not shown.
 */
function goBackBy(entries, isPassing = false) {
  if (travelling) return;
  let arrive = () => {};
  /** @type {Promise<void>} */
  const arrived = new Promise((resolve) => {
    arrive = resolve;
  });
  travelling = { arrived, arrive, isPassing };
  history.go(-entries);
}

/** Runs a change of the history at once, or else after going back, which would undo it. @type {<T>(change: () => T) => T | Promise<T>} */
const afterTravelling = (change) => (travelling ? travelling.arrived.then(() => afterTravelling(change)) : change());

/**
 * @param {string} to
 * @param {{ replace?: boolean }} [options]
 */
export async function navigate(to, { replace = false } = {}) {
  afterTravelling(() => layers.length > 0 && goBackBy(layers.length));
  await afterTravelling(() => {
    const { depth, parent } = entry();
    if (replace || to === route()) history.replaceState({ depth, parent }, "", `#${to}`);
    else {
      history.replaceState({ ...entry(), focus: bookmarkFocus() }, "");
      history.pushState({ depth: depth + 1, parent: { route: route(), depth } }, "", `#${to}`);
    }
    return showScreen();
  });
}

/** Opens a screen from anywhere, with only home behind it, so that the history cannot grow without end. @param {string} to */
export async function navigateFromHome(to) {
  await afterTravelling(() => layers.length > 0 && goBackBy(layers.length));
  await afterTravelling(() => entry().depth > 1 && goBackBy(entry().depth - 1, true));
  await afterTravelling(() => navigate(to, { replace: entry().depth > 0 }));
}

/** Notes a change within the present screen, so that going back returns to it. @param {string} to */
export function renameRoute(to) {
  history.replaceState(history.state, "", `#${to}`);
  shownRoute = to;
  rememberScreen(to);
}

export const isShowing = (/** @type {string} */ start) => `${route()}/`.startsWith(`${start}/`);

/** Leaves the screen for the one that it was opened from. */
export function goBack() {
  const { depth, parent } = entry();
  if (parent) goBackBy(depth - parent.depth);
  else navigate("home", { replace: true });
}

/** Leaves the screen for the one with this route, which it may not have been opened from, as after a launch. @param {string} to */
export function goUpTo(to) {
  const [name] = to.split("/");
  const from = entry().parent?.route;
  // A game's dailies and replays have routes below its own, and are other screens.
  if (name === "play" ? from === to : from?.split("/")[0] === name) goBack();
  else navigate(to, { replace: true });
}

export function goHome() {
  const { depth } = entry();
  if (depth > 0) goBackBy(depth);
  else navigate("home", { replace: true });
}

/**
 * Gives a dialog, or the like, an entry of its own. Returns the way to close it, with all that has opened over it.
 * @param {() => void} close Called when the entry is left, by that way or by the system's back button.
 */
export function pushLayer(close) {
  afterTravelling(() => {
    layers.push(close);
    history.pushState({ ...entry(), depth: entry().depth + 1, layers: layers.length }, "");
  });
  return () => afterTravelling(() => layers.includes(close) && goBackBy(layers.length - layers.indexOf(close)));
}
