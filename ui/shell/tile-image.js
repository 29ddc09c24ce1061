// A picture from Rust's tile protocol, as an image that makes way if its photo has gone.

import { tileUrl } from "./backend.js";
import { el } from "./dom.js";

/** @type {(key: string, standIn: () => Element, attributes?: import("./dom.js").Attributes) => HTMLElement} */
export function tileImage(key, standIn, attributes = {}) {
  const image = el("img", { alt: "", loading: "lazy", draggable: "false", ...attributes, src: tileUrl(key) });
  image.addEventListener("error", () => image.replaceWith(standIn()));
  return image;
}
