// The crop screen: `crop/PHOTO`.

import { call } from "../shell/backend.js";
import { button, choice, slider } from "../shell/controls.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { topBar } from "../shell/page.js";
import { goBack } from "../shell/router.js";
import { rememberedOptions } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { Cropper, MOST_ZOOM } from "./cropper.js";
import { pictureName } from "./names.js";
import { showNext } from "./screen.js";

/** @import { Screen } from "#ui" */

/** @type {Screen} */
export async function cropScreen(root, [id], signal) {
  const [entries] = await Promise.all([call("list_pictures", {}), loadStyles("library/library.css")]);
  const entry = entries.find(({ artwork, credit }) => artwork.picture === id && !credit);
  if (signal.aborted) return;
  if (!entry) return goBack();
  const cropper = new Cropper(entry, rememberedOptions("swap"), signal);

  const shapes = el("div");
  const showShapes = () => {
    const aspects = { original: cropper.originalAspect, landscape: 4 / 3, square: 1, portrait: 3 / 4 };
    const names = /** @type {(keyof typeof aspects)[]} */ (Object.keys(aspects));
    const chosen = names.find((name) => Math.abs(aspects[name] - cropper.aspect) < 0.02) ?? "original";
    const choices = names.map((name) => ({ value: name, label: t(`crop.${name}`) }));
    fill(
      shapes,
      choice(t("crop.shape"), choices, chosen, (name) => cropper.setAspect(aspects[name])),
    );
  };
  showShapes();
  const zoom = slider(t("crop.zoom"), { min: 1, max: MOST_ZOOM, step: 0.01, value: cropper.zoom }, (value) =>
    cropper.setZoom(value),
  );
  cropper.onZoom = () => Object.assign(zoom.querySelector("input") ?? {}, { value: cropper.zoom });
  const rotate = () => {
    cropper.rotate();
    showShapes();
  };
  let saved = false;
  const save = async () => {
    await call("crop_photo", { id, crop: cropper.crop });
    // A double click must not go back twice.
    if (saved || signal.aborted) return;
    saved = true;
    showNext(id);
    goBack();
  };

  const actions = [button(t("action.save"), save, { icon: "check", look: "primary", action: "save" })];
  root.classList.add("crop");
  root.append(
    topBar(t("crop.title"), { subtitle: el("p", "bar__subtitle", pictureName(entry)), actions, nested: true }),
    cropper.element,
    el(
      "div",
      "crop__controls",
      shapes,
      el("div", "crop__adjust", zoom, button(t("crop.rotate"), rotate, { icon: "rotate", action: "rotate" })),
    ),
  );
}
