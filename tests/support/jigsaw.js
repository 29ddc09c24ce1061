// Finding the pieces of a jigsaw on the screen, and their places.

import { cell } from "./player.js";
import { onPicture } from "./rust.js";

export const JIGSAW = { game: "jigsaw", slot: "main" };

export const jigsawOf = (app) => app.call("open_game", { seat: JIGSAW });

/** Waits until the table has been painted as it now is, and nothing on it moves. */
export const tableAtRest = (app) => app.see(".jigsaw__table:not([data-drawing])");

/** Deals a jigsaw and opens it from the home screen. */
export async function openJigsaw(app, options, request = onPicture("pika")) {
  const deal = async (seat, options, request) => {
    const { rememberedOptions } = await import("/shell/settings.js");
    const room = { width: innerWidth, height: Math.round(innerHeight * (innerHeight > innerWidth ? 0.72 : 1)) };
    const order = { options: { ...rememberedOptions("jigsaw"), ...options }, request, room };
    return __TAURI__.core.invoke("new_game", { seat, order });
  };
  const { setup } = await app.run(deal, JIGSAW, options ?? {}, request);
  await app.open("jigsaw");
  await app.still();
  await tableAtRest(app);
  return setup.pattern;
}

export const boxOf = (app, selector) =>
  app.run((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);

/** The point of the window at which a piece belongs. */
export async function homeOf(app, { columns, rows }, piece) {
  const { left, top, width, height } = await boxOf(app, "[data-frame]");
  const [column, row] = [piece % columns, Math.floor(piece / columns)];
  return {
    x: Math.round(left + ((column + 0.5) * width) / columns),
    y: Math.round(top + ((row + 0.5) * height) / rows),
  };
}

/** Scrolls a long strip, which has elements only near its view, to about where a piece's rank puts it. */
async function scrollNear(app, piece) {
  const { view } = await (app.bridge ?? app).call("open_game", { seat: JIGSAW });
  const waiting = view.pieces.map(([, state]) => state).filter(({ place }) => place === "waiting");
  const before = waiting.filter(({ rank }) => rank < view.pieces[piece][1].rank);
  const scroll = (share) => {
    const strip = document.querySelector(".jigsaw__scroller");
    strip.scrollTo(
      share * strip.scrollWidth - strip.clientWidth / 2,
      share * strip.scrollHeight - strip.clientHeight / 2,
    );
  };
  await app.run(scroll, before.length / waiting.length);
  await app.see(cell(piece));
}

/** The middle of a piece, once the strip has been scrolled to it. */
export async function middleOf(app, piece) {
  if ((await app.count(cell(piece))) === 0) await scrollNear(app, piece);
  await app.run(
    (selector) =>
      document.querySelector(selector).closest("[data-slot]")?.scrollIntoView({ block: "nearest", inline: "center" }),
    cell(piece),
  );
  return app.centreOf(cell(piece));
}

export const isInPlace = (app, piece) => app.see(`${cell(piece)}:not([data-movable])`);

export async function pieceOf(app, piece) {
  return (await jigsawOf(app)).view.pieces[piece][1];
}

/** Takes a piece by touch, from the strip or the table, and holds it with its centre over a point. */
export async function hold(app, piece, to) {
  const from = await middleOf(app, piece);
  const isStripBeside = await app.count('[data-strip="beside"]');
  await app.touch("touchStart", from);
  const lifted = isStripBeside ? { x: from.x - 24, y: from.y } : { x: from.x, y: from.y - 24 };
  await app.touch("touchMove", lifted);
  await app.see(".jigsaw__hand");
  // A small piece rides above the finger.
  const hand = await boxOf(app, ".jigsaw__hand");
  const finger = { x: to.x, y: to.y + Math.round(lifted.y - (hand.top + hand.height / 2)) };
  await app.touch("touchMove", finger);
  return finger;
}

export async function carry(app, piece, to) {
  await hold(app, piece, to);
  await app.touch("touchEnd");
  await app.seeNo(".jigsaw__hand");
}

/** The pieces of the border, and then the rest. */
export function borderFirst({ columns, rows }) {
  const isEdge = (piece) =>
    [0, columns - 1].includes(piece % columns) || [0, rows - 1].includes(Math.floor(piece / columns));
  const pieces = Array.from({ length: columns * rows }, (_, piece) => piece);
  return [...pieces.filter(isEdge), ...pieces.filter((piece) => !isEdge(piece))];
}

/** The move that puts a piece in its place. */
export const dropHome = ({ columns, cellWidth }, piece) => ({
  drop: { piece, x: ((piece % columns) + 0.5) * cellWidth, y: (Math.floor(piece / columns) + 0.5) * 400 },
});

/** Makes moves behind the board's back, and opens it again. */
export async function skipAhead(app, moves) {
  await app.home();
  const playAll = async (seat, moves) => {
    const { id } = await __TAURI__.core.invoke("open_game", { seat });
    for (const step of moves) await __TAURI__.core.invoke("play", { game: { seat, id }, step, window: null });
  };
  await app.run(playAll, JIGSAW, moves);
  await app.open("jigsaw");
  await tableAtRest(app);
}
