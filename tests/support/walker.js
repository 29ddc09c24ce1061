// Wanders through the app from an empty start, and inspects every screen that it comes to.

import { KINDS } from "../../ui/games/list.js";
import { layoutFaults } from "./inspect.js";
import { cell } from "./player.js";

export const SIZES = [
  [320, 548],
  [360, 616],
  [390, 763],
  [844, 390],
  [820, 1180],
  [1280, 800],
];
export const LOCALES = ["en-GB", "de-DE", "ja-JP"];
export const TEXT_SIZES = [100, 200];

/** Runs in the page. Presses a control, with a liking for those that it has pressed least, or names a cell to tap. */
function step(draw) {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".screen");
  const cells = [...root.querySelectorAll("[data-cell]:not(.jigsaw *)")];
  const inviting = cells.filter((cell) => cell.matches("[data-pointed], [data-mark], [data-movable]"));
  if (cells.length > 0 && draw < 0.3) {
    const among = inviting.length > 0 && draw < 0.2 ? inviting : cells;
    return among[Math.floor(draw * 1e4) % among.length].dataset.cell;
  }
  // These need the clipboard, or change what the walk is about.
  const avoided = "[aria-disabled], :disabled, [data-cell], [data-action^='copy'], [data-action^='text-']";
  const controls = [
    ...root.querySelectorAll(`:is(button, input[type='radio'], input[type='checkbox'], summary):not(${avoided})`),
  ];
  window.pressed ??= {};
  const keyOf = (control) => `${root.dataset.accent} ${control.dataset.action ?? control.type}`;
  const weightOf = (control) => {
    const sharing = controls.filter((other) => keyOf(other) === keyOf(control)).length;
    const pull = { more: 12, deal: 6, home: 0.05, back: 0.3, close: 0.3 }[control.dataset.action] ?? 1;
    return control.checkVisibility() ? pull / sharing / (1 + (window.pressed[keyOf(control)] ?? 0)) : 0;
  };
  const weights = controls.map(weightOf);
  let left = ((draw * 1e4) % 1) * weights.reduce((sum, weight) => sum + weight, 0);
  const chosen = controls.find((_, place) => {
    left -= weights[place];
    return left < 0;
  });
  if (!chosen) return null;
  window.pressed[keyOf(chosen)] = (window.pressed[keyOf(chosen)] ?? 0) + 1;
  chosen.click();
  return null;
}

/** A screen is inspected again for a while, because it may be between two states. */
async function lastingFaults(app) {
  await app.see(".screen *");
  let faults = [];
  for (let look = 0; look < 20; look++) {
    await app.settle();
    faults = await app.run(layoutFaults);
    if (faults.length === 0) break;
  }
  return faults;
}

/** Takes so many steps from each game's screen. Gives the faults, each with where it was first seen. */
export async function walk(app, { seed, steps, textSize, onFault }) {
  let state = seed;
  const draw = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
  await app.call("set_setting", { key: "textSize", value: textSize });
  await app.relaunch();
  // Sharing a board of Mines before its first click is refused in words, and so is an empty code.
  app.expectErrors("notDealtYet", "noCode");
  const found = new Map();
  for (const game of KINDS) {
    await app.run(async (game) => (await import("/shell/router.js")).navigateFromHome(`play/${game}`), game);
    for (let count = 0; count < steps; count++) {
      for (const fault of (await lastingFaults(app)).filter((fault) => !found.has(fault))) {
        found.set(fault, `${game}, step ${count}: ${fault}`);
        await onFault?.(found.size);
      }
      const tapped = await app.run(step, draw());
      const box =
        tapped !== null &&
        (await app.run((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(), cell(tapped)));
      if (box) await app.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
  }
  return [...found.values()];
}
