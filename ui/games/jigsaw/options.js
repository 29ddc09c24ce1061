// Choosing a jigsaw: how many pieces, whether they turn, and the picture.

import { cutPreview, pictureChoice } from "../../board/picture-options.js";
import { call, makeQueue } from "../../shell/backend.js";
import { choice, toggle } from "../../shell/controls.js";
import { el, fill, setVars } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";

/** @import { Crop, JigsawOptions } from "#rust" */
/** @import { Plan, StartChoices } from "#ui" */

/** Where the choice starts for a player who has never made it: on a phone, in a small window and in a large one. */
function piecesForWindow() {
  if (Math.min(innerWidth, innerHeight) < 600) return 12;
  return innerWidth < 1400 ? 24 : 50;
}

/** The counts that a crop has pixels for. @type {(draft: JigsawOptions, crop: Crop) => Promise<HTMLElement>} */
async function countChoice(draft, crop) {
  const counts = await call("jigsaw_counts", { crop });
  if (counts.length === 0) return el("p", "problem", t("jigsaw.tooSmall"));
  const wanted = draft.pieces ?? piecesForWindow();
  const distance = (/** @type {number} */ count) => Math.abs(count - wanted);
  draft.pieces = counts.reduce((best, count) => (distance(count) < distance(best) ? count : best));
  const choices = counts.map((count) => ({ value: count, label: formatNumber(count) }));
  const control = choice(t("jigsaw.pieces"), choices, draft.pieces, (pieces) => Object.assign(draft, { pieces }));
  control.classList.add("field--numbers");
  return control;
}

/** @param {JigsawOptions} draft */
function rotationToggle(draft) {
  return toggle(t("jigsaw.rotates"), t("jigsaw.rotatesDetail"), draft.rotates, (rotates) =>
    Object.assign(draft, { rotates }),
  );
}

/** @type {(plan: Plan<"jigsaw">) => Promise<StartChoices>} */
export async function startChoices(plan) {
  const { options } = plan;
  const picture = await pictureChoice(plan, { offersNumbers: false });
  const crops = picture.library.map(({ artwork }) => artwork.crop);
  // Chance picks among the pictures that have the pixels, so the largest decides what is on offer.
  const largest = crops.reduce((one, other) => (other.width * other.height > one.width * one.height ? other : one));
  const crop = () => picture.chosen()?.artwork.crop ?? largest;
  const counts = el("div");
  const enqueue = makeQueue();
  const showCounts = async () => fill(counts, await countChoice(options, crop()));
  picture.element.addEventListener("change", () => enqueue(showCounts));
  await showCounts();

  const preview = async () => {
    const cut = await call("jigsaw_preview", { crop: crop(), pieces: options.pieces ?? 0 });
    const lines = cut.pieces.map((outline) => `M${outline.join(" ")}`).join("");
    const entry = picture.chosen();
    const drawing = cutPreview(
      { ...cut, lines },
      entry ? { key: entry.thumbnail, aspect: cut.width / cut.height } : null,
    );
    return setVars(drawing, { seam: `${Math.min(1.5, 8 / Math.sqrt(cut.pieces.length))}px` });
  };
  return { controls: [picture.element, counts, rotationToggle(options)], preview: () => enqueue(preview) };
}
