// Theme, motion and the size of text: the player's setting, or else the system's.

import { clamp } from "./dom.js";
import { setting } from "./settings.js";

const systemDark = matchMedia("(prefers-color-scheme: dark)");
const systemStill = matchMedia("(prefers-reduced-motion: reduce)");

export const motionIsReduced = () => setting("reducedMotion") || systemStill.matches;

export function applyAppearance() {
  const theme = setting("theme");
  const systemTheme = systemDark.matches ? "dark" : "light";
  const root = document.documentElement;
  root.dataset.theme = theme === "system" ? systemTheme : theme;
  root.dataset.motion = motionIsReduced() ? "reduced" : "full";
  root.style.fontSize = `${clamp(setting("textSize"), 50, 200)}%`;
}

systemDark.addEventListener("change", applyAppearance);
systemStill.addEventListener("change", applyAppearance);

/**
 * Plays an animation whatever the settings, and lets go of it when it is over.
 * WebKit keeps one for as long as it has a timeline, and with it the element, its styles and their pictures.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
export function animateAlways(element, keyframes, timing) {
  const animation = element.animate(keyframes, timing);
  const letGo = () => Object.assign(animation, { effect: null, timeline: null });
  animation.addEventListener("finish", letGo);
  animation.addEventListener("cancel", letGo);
  return animation;
}

/**
 * Plays an animation, unless motion is reduced.
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
export function animate(element, keyframes, timing) {
  return motionIsReduced() ? null : animateAlways(element, keyframes, { easing: "ease-in-out", ...timing });
}
