// Choosing a jigsaw: how many pieces, whether they turn, and the picture.

import { pictureControl } from "../../board/picture-options.js";
import { dealAndShow } from "../../play/dealing.js";
import { call, makeQueue } from "../../shell/backend.js";
import { button, choice, toggle } from "../../shell/controls.js";
import { el, fill } from "../../shell/dom.js";
import { rememberedOptions } from "../../shell/settings.js";
import { openSheet } from "../../shell/sheet.js";
import { formatNumber, t } from "../../shell/text.js";

/** @import { Artwork, Crop, JigsawOptions, JigsawSetup } from "#rust" */

/** The counts that a crop has pixels for. @type {(draft: JigsawOptions, crop: Crop) => Promise<HTMLElement>} */
async function countChoice(draft, crop) {
  const counts = await call("jigsaw_counts", { crop });
  if (counts.length === 0) return el("p", "problem", t("jigsaw.tooSmall"));
  const distance = (/** @type {number} */ count) => Math.abs(count - draft.pieces);
  draft.pieces = counts.reduce((best, count) => (distance(count) < distance(best) ? count : best));
  const choices = counts.map((count) => ({ value: count, label: formatNumber(count) }));
  const control = choice(t("jigsaw.pieces"), choices, draft.pieces, (pieces) => Object.assign(draft, { pieces }));
  control.classList.add("field--numbers");
  return control;
}

/** @param {JigsawOptions} draft */
function rotationToggle(draft) {
  const control = toggle(t("jigsaw.rotates"), t("jigsaw.rotatesDetail"), draft.rotates, (rotates) =>
    Object.assign(draft, { rotates }),
  );
  control.dataset.option = "rotates";
  return control;
}

/** @type {(draft: JigsawOptions, current: JigsawSetup | undefined) => Promise<HTMLElement[]>} */
export async function optionControls(draft, current) {
  const picture = await pictureControl(draft, current, { offersNumbers: false });
  const library = await call("list_pictures", {});
  const counts = el("div");
  const enqueue = makeQueue();
  const showCounts = async () => {
    const { picture } = draft;
    const possible = library.filter(({ artwork }) => typeof picture === "string" || artwork.picture === picture.chosen);
    const crops = possible.map(({ artwork }) => artwork.crop);
    // Chance picks among the pictures that have the pixels, so the largest decides what is on offer.
    const largest = crops.reduce((one, other) => (other.width * other.height > one.width * one.height ? other : one));
    fill(counts, await countChoice(draft, largest));
  };
  picture.addEventListener("change", () => enqueue(showCounts));
  await showCounts();
  return [counts, picture, rotationToggle(draft)];
}

/** Asks how to cut a picture of the library, and deals it. @param {Artwork} artwork */
export async function chooseJigsaw({ picture, crop }) {
  const draft = { ...rememberedOptions("jigsaw"), picture: { chosen: picture } };
  const start = async () => {
    await sheet.close();
    await dealAndShow("jigsaw", draft);
  };
  const play = button(t("library.play", { game: t("jigsaw.name") }), start, { look: "primary", action: "deal" });
  play.dataset.accent = "jigsaw";
  const sheet = openSheet(t("jigsaw.name"), [await countChoice(draft, crop), rotationToggle(draft)], [play]);
}
