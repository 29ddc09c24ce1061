// The crop screen: `crop/PHOTO`.

import { button, choice, slider } from "../shell/controls.js";
import { clamp, el, fill, loadStyles } from "../shell/dom.js";
import { pictureName } from "../shell/names.js";
import { topBar } from "../shell/page.js";
import { goBack, showScreen } from "../shell/router.js";
import { t } from "../shell/text.js";
import { toast, undoOffer } from "../shell/toast.js";
import { focusNext, openNext } from "./awaited.js";
import { cropPhoto, findPicture, watchChanges } from "./changes.js";
import { Cropper, MOST_ASPECT, MOST_ZOOM } from "./cropper.js";

/** @import { Crop, LibraryEntry } from "#rust" */
/** @import { Screen } from "#ui" */

/** Aspects this close are one shape, since a crop is rounded to whole pixels. */
const SAME_ASPECT = 0.02;

/** @type {(a: Crop, b: Crop) => boolean} */
const isSameCrop = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * Stores a crop that was left without Save, and offers the earlier one back.
 * @type {(entry: LibraryEntry, crop: Crop) => Promise<void>}
 */
async function keep(entry, crop) {
  const { picture, crop: earlier } = entry.artwork;
  await cropPhoto(picture, crop);
  const undo = undoOffer("undo-crop", () => cropPhoto(picture, earlier));
  toast(t("crop.kept", { name: pictureName(entry) }), undo);
}

/** The choice of the frame's shape, with the present one chosen. @type {(cropper: Cropper, changed: () => void) => HTMLElement} */
function shapeChoice(cropper, changed) {
  const aspects = { original: cropper.originalAspect, landscape: 4 / 3, square: 1, portrait: 3 / 4 };
  const names = /** @type {(keyof typeof aspects)[]} */ (Object.keys(aspects));
  const chosen = names.find((name) => Math.abs(aspects[name] - cropper.aspect) < SAME_ASPECT);
  const choices = names.map((name) => ({ value: name, label: t(`crop.${name}`) }));
  return choice(t("crop.shape"), choices, chosen, (name) => {
    if (name) cropper.setAspect(aspects[name]);
    changed();
  });
}

/** @param {Cropper} cropper */
function cropControls(cropper) {
  const shapes = el("div");
  // By its logarithm, so that a square is in the middle.
  const most = Math.ceil(100 * Math.log(MOST_ASPECT)) / 100;
  const width = slider(t("option.width"), { min: -most, max: most, step: 0.01, value: 0 }, (value) => {
    cropper.setAspect(clamp(Math.exp(value), 1 / MOST_ASPECT, MOST_ASPECT));
    showShapes();
  });
  const showWidth = () => Object.assign(width.querySelector("input") ?? {}, { value: Math.log(cropper.aspect) });
  const showShapes = () => fill(shapes, shapeChoice(cropper, showWidth));
  showShapes();
  showWidth();
  const scale = { min: 1, max: MOST_ZOOM, step: 0.01, value: cropper.zoom };
  const zoom = slider(t("crop.zoom"), scale, (value) => cropper.setZoom(value));
  const zoomInput = /** @type {HTMLInputElement} */ (zoom.querySelector("input"));
  cropper.onZoom = () => {
    zoomInput.value = String(cropper.zoom);
  };
  const turn = () => {
    cropper.rotate();
    showShapes();
    showWidth();
  };
  const rotate = button(t("crop.rotate"), turn, { icon: "rotate", action: "rotate" });
  return el("div", "crop__controls", shapes, el("div", "crop__adjust", zoom, width, rotate));
}

/** @type {Screen} */
export async function cropScreen(root, [id], signal) {
  const [entry] = await Promise.all([findPicture(id), loadStyles("library/library.css")]);
  if (signal.aborted) return;
  if (!entry || entry.credit) return goBack();
  const cropper = new Cropper(entry, signal);

  const untouched = cropper.crop;
  /** Whether the crop has been dealt with, so that leaving has nothing to keep. */
  let settled = false;
  const save = async () => {
    if (settled) return;
    settled = true;
    try {
      await cropPhoto(id, cropper.crop);
    } catch (error) {
      settled = false;
      throw error;
    }
    if (signal.aborted) return;
    openNext(id);
    goBack();
  };
  // Every way out ends here: the bar's Back, the system's, and a dropped file.
  signal.addEventListener("abort", () => {
    if (settled) return;
    focusNext(id);
    if (!isSameCrop(cropper.crop, untouched)) keep(entry, cropper.crop);
  });
  // The Undo of an earlier visit may still be on offer.
  watchChanges(signal, (changed) => {
    if (changed !== id || settled) return;
    settled = true;
    showScreen();
  });

  const actions = [button(t("action.save"), save, { icon: "check", look: "primary", action: "save" })];
  root.classList.add("crop");
  root.append(
    topBar(t("crop.title"), { subtitle: el("p", "bar__subtitle", pictureName(entry)), actions, nested: true }),
    cropper.element,
    cropControls(cropper),
  );
}
