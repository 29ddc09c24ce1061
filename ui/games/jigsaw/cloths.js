// The tables to choose from. Rust weaves the textures.

import { paint } from "../../board/picture.js";
import { setting } from "./about.js";

export const CLOTHS = /** @type {const} */ (["felt", "walnut", "linen", "slate", "plain"]);
/** @typedef {(typeof CLOTHS)[number]} Cloth */

/** The colours in which a canvas draws on a light table, and on a dark one. */
const INKS = {
  light: { rim: "rgb(40 30 20 / 0.7)", frame: "#5d5343", mat: "rgb(70 50 20 / 0.09)" },
  dark: { rim: "rgb(255 255 255 / 0.3)", frame: "#e9dfc6", mat: "rgb(0 0 0 / 0.22)" },
};
/** @typedef {typeof INKS.light} Inks */

export const chosenCloth = () => CLOTHS.find((cloth) => cloth === setting("jigsawCloth")) ?? CLOTHS[0];

/** @param {Cloth} cloth */
export function inksOn(cloth) {
  const isLight = cloth === "linen" || (cloth === "plain" && document.documentElement.dataset.theme === "light");
  return isLight ? INKS.light : INKS.dark;
}

/** Lays a cloth on an element. @type {(element: HTMLElement, cloth: Cloth) => HTMLElement} */
export function layCloth(element, cloth) {
  element.dataset.cloth = cloth;
  element.style.backgroundImage = "";
  return cloth === "plain" || cloth === "slate" ? element : paint(element, `cloth-${cloth}`);
}
