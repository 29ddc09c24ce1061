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
 * @typedef {{ top(): number, bottom(): number, setDark(dark: boolean): void }} Activity
 */

/** Android draws the page under its bars. The activity tells their heights, and colours their icons to suit the theme. */
export function keepClearOfSystemBars() {
  const activity = /** @type {{ quintetAndroid?: Activity }} */ (window).quintetAndroid;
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
export const screenToResume = () => (isTouchDevice() && !location.hash ? setting("screen") : "home");

/** @param {string} route */
export function rememberScreen(route) {
  if (isTouchDevice() && route !== setting("screen")) changeSetting("screen", route);
}
