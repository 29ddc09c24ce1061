// The choices and the preview that the picture games share on the start sheet.

import { call, tileUrl } from "../shell/backend.js";
import { button, choice, stepper } from "../shell/controls.js";
import { el, fill, range, setVars, svg } from "../shell/dom.js";
import { pictureName } from "../shell/names.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";
import { paint } from "./picture.js";

/** @import { LibraryEntry } from "#rust" */
/** @import { PictureKind, Plan } from "#ui" */

const SQUARES = [3, 4, 5, 6];
/** The rest are in the library. */
const MOST_OWN_PHOTOS = 24;

/** @param {{ width: number, height: number }} options */
export function sizeControls(options) {
  const custom = el("div", "section");
  /** @param {number} side Zero for a size of the player's own. */
  const choose = (side) => {
    if (side) Object.assign(options, { width: side, height: side });
    const number = (/** @type {"width" | "height"} */ key) =>
      stepper(t(`option.${key}`), { min: 2, max: 10, value: options[key] }, (value) =>
        Object.assign(options, { [key]: value }),
      );
    custom.hidden = side > 0;
    fill(custom, number("width"), number("height"));
  };
  const chosen = options.width === options.height && SQUARES.includes(options.width) ? options.width : 0;
  choose(chosen);
  const squares = SQUARES.map((side) => ({ value: side, label: `${side}×${side}` }));
  return [choice(t("option.size"), [...squares, { value: 0, label: t("option.custom") }], chosen, choose), custom];
}

/**
 * The row of pictures. `chosen` gives the library's entry, or nothing for a surprise or numbers.
 * @param {Plan<PictureKind>} plan
 */
export async function pictureChoice(plan, { offersNumbers = true } = {}) {
  const { options } = plan;
  const wanted = plan.picture ?? (options.picture === "same" ? plan.current?.artwork?.picture : undefined);
  const newest = await call("list_pictures", { scope: { newest: MOST_OWN_PHOTOS } });
  const isOlder = wanted && !newest.some(({ artwork }) => artwork.picture === wanted);
  const older = isOlder ? await call("list_pictures", { scope: { one: wanted } }) : [];
  const library = [...newest, ...older];
  const find = (/** @type {string | undefined} */ id) => library.find(({ artwork }) => artwork.picture === id);
  let entry = find(wanted);
  /** @param {string} value */
  const choose = (value) => {
    entry = find(value);
    options.picture = entry ? "same" : value === "numbers" ? value : "random";
    plan.request = entry && { picture: { id: value, size: null } };
  };
  const first = entry?.artwork.picture ?? (options.picture === "numbers" ? "numbers" : "random");
  choose(first);

  const shown = new Set([...(entry ? [entry] : []), ...newest]);
  const pictures = [...shown].map((entry) => {
    const sample = el("img", {
      alt: pictureName(entry),
      loading: "lazy",
      draggable: "false",
      src: tileUrl(entry.thumbnail),
    });
    return { value: entry.artwork.picture, label: "", sample };
  });
  const plain = /** @type {const} */ (["random", "numbers"]).slice(0, offersNumbers ? 2 : 1);
  const choices = [...plain.map((value) => ({ value, label: t(`picture.${value}`) })), ...pictures];
  const element = choice(t("option.picture"), choices, first, choose);
  element.classList.add("field--strip");
  const all = button(t("home.allPicturesLabel"), () => navigate("library"), { look: "quiet", action: "library" });
  element.querySelector(".choice")?.append(all);
  return { element, library, chosen: () => entry };
}

/**
 * A board under the lines of its cut.
 * @param {{ width: number, height: number, lines: string }} cut The lines are an SVG path in a box of that size.
 * @param {{ key: string, aspect: number } | null} picture
 */
export function cutPreview({ width, height, lines }, picture) {
  const look = picture ? "preview" : "preview preview--plain";
  const drawing = svg(
    "svg",
    { class: look, viewBox: `0 0 ${width} ${height}`, preserveAspectRatio: "none" },
    svg("path", { d: lines }),
  );
  if (picture) paint(drawing, picture.key);
  return setVars(drawing, { aspect: picture?.aspect ?? width / height });
}

/** @type {(width: number, height: number) => { width: number, height: number, lines: string }} */
export function gridCut(width, height) {
  const down = range(width - 1).map((x) => `M${x + 1} 0v${height}`);
  const across = range(height - 1).map((y) => `M0 ${y + 1}h${width}`);
  return { width, height, lines: [...down, ...across].join("") };
}

/** @type {(size: { width: number, height: number }, entry: LibraryEntry | undefined, isNumbered: boolean) => Promise<Element | null>} */
export async function tilesPreview(size, entry, isNumbered) {
  /** @type {[number, number]} */
  const grid = [size.width, size.height];
  if (Math.min(...grid) < 2 || Math.max(...grid) > 10) return null;
  const [width, height] = entry ? await call("suiting_grid", { crop: entry.artwork.crop, grid }) : grid;
  const cut = entry && (await call("cut_picture", { artwork: entry.artwork, columns: width, rows: height }));
  const drawing = cutPreview(
    gridCut(width, height),
    cut ? { key: cut.whole, aspect: (cut.tileAspect * width) / height } : null,
  );
  /** @param {number} tile */
  const number = (tile) =>
    svg("text", { x: (tile % width) + 0.5, y: Math.floor(tile / width) + 0.5 }, isNumbered ? String(tile + 1) : "?");
  if (!cut) drawing.append(...range(width * height).map(number));
  return drawing;
}
