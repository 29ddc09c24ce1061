// The sheet behind New: what the board will look like, the few choices that matter, and Play.

import { button } from "../shell/controls.js";
import { el, fill, loadStyles } from "../shell/dom.js";
import { rememberedOptions } from "../shell/settings.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Deal, Game, Plan, StartChoices } from "#ui" */

/** The preview follows each choice. @type {(preview: StartChoices["preview"], controls: HTMLElement[]) => HTMLElement} */
export function previewWithChoices(preview, controls) {
  const shown = el("div", { class: "start__preview", "aria-hidden": "true" });
  let drawings = 0;
  const draw = async () => {
    const drawing = ++drawings;
    // Choices that make no board are refused in words by Play.
    const picture = await Promise.resolve(preview()).catch(() => null);
    if (drawing === drawings) fill(shown, picture);
  };
  const choices = el("div", "start__choices", ...controls);
  choices.addEventListener("change", draw);
  // A number that is stepped or typed sends only this.
  choices.addEventListener("input", ({ target }) => target instanceof Element && target.closest(".stepper") && draw());
  draw();
  return el("div", "start", shown, choices);
}

/**
 * It opens on the last choices.
 * @template {Kind} K
 * @param {Game<K>} game
 * @param {Pick<Plan<K>, "current" | "picture">} from
 * @param {(deal: Deal<K>) => Promise<unknown>} play
 */
export async function openStartSheet(game, from, play) {
  const { kind } = game;
  /** @type {Plan<K>} */
  const plan = { ...from, options: rememberedOptions(kind) };
  const route = location.hash;
  const [{ controls, preview }] = await Promise.all([game.startChoices(plan), loadStyles("play/start-sheet.css")]);
  if (route !== location.hash) return;

  const start = async () => {
    await play({ changes: plan.options, request: plan.request });
    await sheet.close();
  };
  const playButton = button(t("code.play"), start, { look: "primary", action: "deal" });
  const sheet = openSheet(t(`${kind}.name`), [previewWithChoices(preview, controls)], [playButton], { accent: kind });
}
