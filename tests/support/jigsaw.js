// Finding the pieces of a jigsaw on the screen, and their places.

import { cell } from "./player.js";
import { until } from "./system.js";

export const JIGSAW = { game: "jigsaw", slot: "main" };

export const jigsawOf = (app) => app.call("open_game", { seat: JIGSAW });

/** Waits until the table has stood still for some frames. A busy WebKit calls a glide finished before it has drawn its end. */
export async function tableAtRest(app) {
  const standsStill = async () => {
    const world = document.querySelector(".jigsaw__world");
    const seen = new Set();
    for (let frame = 0; frame < 6; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(getComputedStyle(world).transform);
    }
    return seen.size === 1 && world.getAnimations({ subtree: true }).length === 0;
  };
  await until(() => app.run(standsStill), "the table to come to rest");
}

/** Deals a jigsaw and opens it from the home screen. */
export async function openJigsaw(app, options) {
  const { setup } = await app.call("new_game", { seat: JIGSAW, options: { picture: { chosen: "pika" }, ...options } });
  await app.open("jigsaw");
  await app.still();
  await tableAtRest(app);
  return setup.pattern;
}

export const boxOf = (app, selector) =>
  app.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

/** The point of the window at which a piece belongs. */
export async function homeOf(app, { columns, rows }, piece) {
  const { left, top, width, height } = await boxOf(app, ".jigsaw__frame");
  const [column, row] = [piece % columns, Math.floor(piece / columns)];
  return {
    x: Math.round(left + ((column + 0.5) * width) / columns),
    y: Math.round(top + ((row + 0.5) * height) / rows),
  };
}

/** The middle of a piece, once the strip has been scrolled to it. */
export async function middleOf(app, piece) {
  await app.run((selector) => document.querySelector(selector).closest("[data-slot]")?.scrollIntoView(), cell(piece));
  return app.centreOf(cell(piece));
}

export const isInPlace = (app, piece) => app.see(`${cell(piece)}:not([data-movable])`);

export async function pieceOf(app, piece) {
  return (await jigsawOf(app)).view.pieces[piece][1];
}
