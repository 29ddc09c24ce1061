// What a touch device needs and a desktop does not.

import { call } from "./backend.js";
import { setVars } from "./dom.js";
import { changeSetting, setting } from "./settings.js";

export const isTouchDevice = () => matchMedia("(pointer: coarse)").matches;

/** @param {boolean} firm */
export function haptic(firm) {
  if (isTouchDevice() && setting("haptics")) call("haptic", { firm });
}

/** Android draws under its bars, and its web view reports them only from version 140. */
export function keepClearOfSystemBars() {
  const version = navigator.userAgent.match(/Android.*; wv\).*Chrome\/(\d+)/)?.[1];
  if (Number(version) < 140) setVars(document.documentElement, { "least-top": "32px", "least-bottom": "48px" });
}

/** A phone ends a process without warning, so there the app comes back to the screen that it was on. */
export const screenToResume = () => (isTouchDevice() && !location.hash ? setting("screen") : "home");

/** @param {string} route */
export function rememberScreen(route) {
  if (isTouchDevice() && route !== setting("screen")) changeSetting("screen", route);
}
