// The tiles of a picture puzzle. Rust cuts them; without a picture they are plain numbered tiles.

import { call, tileUrl } from "../shell/backend.js";
import { el, range, setVars } from "../shell/dom.js";
import { showError } from "../shell/toast.js";

/** @import { Artwork } from "#rust" */

/** Resolves to whether the picture is there. @param {string} key */
export function preload(key) {
  const image = new Image();
  image.src = tileUrl(key);
  return image.decode().then(
    () => true,
    () => false,
  );
}

/** @type {<E extends HTMLElement | SVGElement>(element: E, key: string) => E} */
export function paint(element, key) {
  element.style.backgroundImage = `url("${tileUrl(key)}")`;
  return element;
}

/**
 * Resolves once the tiles can be drawn. A picture that has gone missing leaves the game playable by numbers.
 * @param {{ artwork: Artwork | null, width: number, height: number }} deal
 */
export async function loadTiles({ artwork, width, height }) {
  const cut = artwork && (await call("cut_picture", { artwork, columns: width, rows: height }).catch(showError));
  if (cut) await Promise.all(cut.tiles.map(preload));
  const pieces = range(width * height).map((tile) => {
    const face = el("div", "piece__face", el("span", "piece__number", String(tile + 1)));
    const piece = el("div", cut ? "piece" : "piece piece--plain", face);
    piece.classList.toggle("piece--alike", Boolean(cut?.alike.includes(tile)));
    if (cut) paint(face, cut.tiles[tile]);
    else setVars(face, { depth: Math.floor(tile / width) / (height - 1) });
    return piece;
  });
  return { pieces, aspect: cut?.tileAspect ?? 1, whole: cut ? paint(el("div", "board__whole"), cut.whole) : null };
}
