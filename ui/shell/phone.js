// What a touch device needs and a desktop does not.

import { call } from "./backend.js";
import { setVars } from "./dom.js";
import { changeSetting, setting } from "./settings.js";

export const isTouchDevice = () => matchMedia("(pointer: coarse)").matches;

/** @param {boolean} firm */
export function haptic(firm) {
  if (isTouchDevice() && setting("haptics")) call("haptic", { firm });
}

/**
 * What packaging/android/MainActivity.kt gives the page. The bars' heights are in CSS pixels.
 * @typedef {{ top(): number, bottom(): number, movesData(): boolean, setDark(dark: boolean): void }} Activity
 */

const androidActivity = () => /** @type {{ quintetAndroid?: Activity }} */ (window).quintetAndroid;

/** Whether a new phone would start empty. Only Android's direct transfer takes along an app that keeps out of the cloud. */
export const leavesDataBehind = () => isTouchDevice() && !androidActivity()?.movesData();

/** Android draws the page under its bars. The activity tells their heights, and colours their icons to suit the theme. */
export function keepClearOfSystemBars() {
  const activity = androidActivity();
  if (!activity) return;
  const root = document.documentElement;

  const makeRoom = () => setVars(root, { "bar-top": `${activity.top()}px`, "bar-bottom": `${activity.bottom()}px` });
  addEventListener("insets-changed", makeRoom);
  makeRoom();

  const tellTheme = () => {
    if (root.dataset.theme) activity.setDark(root.dataset.theme === "dark");
  };
  new MutationObserver(tellTheme).observe(root, { attributeFilter: ["data-theme"] });
  tellTheme();
}

/** A phone ends a process without warning, so there the app comes back to the screen that it was on. */
export const screenToResume = () => (location.hash ? "home" : setting("screen"));

/** @param {string} route */
export function rememberScreen(route) {
  const next = isTouchDevice() ? route : "home";
  if (next !== setting("screen")) changeSetting("screen", next);
}
