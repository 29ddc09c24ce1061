// A jigsaw of 1,000 pieces, cut from a 12 MP photo.

import { atScale } from "../support/display.js";
import {
  borderFirst,
  boxOf,
  dropHome,
  JIGSAW,
  middleOf,
  openJigsaw,
  skipAhead,
  tableAtRest,
} from "../support/jigsaw.js";
import { dealOn } from "../support/rust.js";
import { seededRandom } from "../support/system.js";
import { PHOTO, photoFile, withPhoto } from "./jigsaw-photo.js";
import { inChromium, inRealWindow } from "./jigsaw-whole.js";
import { roundTrips } from "./latency.js";
import { inTurns, ratio } from "./measure.js";
import { cpuMillis, inWindow, PAINTINGS, QUINTET, settle } from "./window.js";

export async function* cutting() {
  const { folder, cutInto } = await withPhoto();
  const file = photoFile();
  const millis = await inWindow(
    QUINTET,
    async (app) => {
      await app.run((file) => Object.assign(window, { file }) && null, file);
      const importPhoto = () => app.run(() => __TAURI__.core.invoke("import_sent", { file: window.file }));
      const sendOnly = () => app.run(() => __TAURI__.core.invoke("haptic", { firm: false, file: window.file }));
      const cut = async () => {
        const { setup } = await dealOn(app, JIGSAW, ...cutInto(1000));
        const ask = (design) => __TAURI__.core.invoke("cut_jigsaw", { design }).then(() => null);
        return cpuMillis(app, () => app.run(ask, setup));
      };
      // Sending the file from the page is no part of an import from the picker.
      const importOnly = async () => (await cpuMillis(app, importPhoto)) - (await cpuMillis(app, sendOnly));
      return inTurns(15, cut, importOnly);
    },
    { folder },
  );
  yield ratio("Cutting 1,000 pieces, CPU over importing 12 MP", millis, 3, "ms");
}

/** Runs in the page. Carries a piece round a ring over the others, one step a frame, and puts it back. */
async function dragAbout(frames, from, { left, top, width, height }) {
  const send = (target, type, clientX, clientY) =>
    target.dispatchEvent(
      new PointerEvent(type, { pointerId: window.mouseId, pointerType: "mouse", isPrimary: true, clientX, clientY }),
    );
  send(document.querySelector(".jigsaw__table"), "pointerdown", from.x, from.y);
  for (let frame = 0; frame < frames; frame++) {
    const angle = frame / 25;
    send(
      window,
      "pointermove",
      left + width * (0.5 + 0.35 * Math.cos(angle)),
      top + height * (0.5 + 0.35 * Math.sin(angle)),
    );
    await new Promise(requestAnimationFrame);
  }
  if (!document.querySelector(".jigsaw__hand")) throw new Error("nothing was carried");
  send(window, "pointercancel", 0, 0);
}

/** Runs in the page. Turns the wheel once a frame, in to five times the size and out again. */
async function zoomAbout(frames, { left, top, width, height }) {
  const table = document.querySelector(".jigsaw__table");
  for (let frame = 0; frame < frames; frame++) {
    const deltaY = Math.floor(frame / 30) % 2 === 0 ? -16 : 16;
    table.dispatchEvent(new WheelEvent("wheel", { deltaY, clientX: left + width / 2, clientY: top + height / 2 }));
    await new Promise(requestAnimationFrame);
  }
}

/** Each figure includes the sharp painting that follows the gesture. */
export async function* frames() {
  const FRAMES = 120;
  const { folder, cutInto } = await withPhoto();
  const framesOf = (pieces, joined) => async (app) => {
    const pattern = await openJigsaw(app, ...cutInto(pieces));
    const order = borderFirst(pattern);
    await skipAhead(
      app,
      order.slice(0, joined).map((piece) => dropHome(pattern, piece)),
    );
    await app.run(() =>
      addEventListener("pointerdown", ({ pointerId }) => Object.assign(window, { mouseId: pointerId })),
    );
    await app.use("fit");
    await tableAtRest(app);
    const [table, piece] = [await boxOf(app, ".jigsaw__table"), await middleOf(app, order.at(-1))];
    const costOf = async (...gesture) =>
      (await cpuMillis(app, () => app.run(...gesture).then(() => tableAtRest(app)))) / FRAMES;
    return { dragging: await costOf(dragAbout, FRAMES, piece, table), zooming: await costOf(zoomAbout, FRAMES, table) };
  };
  for (const { name, scale, env } of PAINTINGS) {
    const measure = (game) => () => atScale(scale, () => inWindow(QUINTET, game, { folder, env }));
    const runs = await inTurns(3, measure(framesOf(1000, 900)), measure(framesOf(24, 0)));
    for (const gesture of ["dragging", "zooming"]) {
      const millis = runs.map((results) => results.map((result) => result[gesture]));
      yield ratio(`A frame of ${gesture}, 900 joined over 24 (${name})`, millis, 1.5, "ms");
    }
  }
}

export async function* drops() {
  const { folder, cutInto } = await withPhoto();
  const random = seededRandom(1);
  const measure = async (app) => {
    const { id, setup } = await dealOn(app, JIGSAW, ...cutInto(1000));
    const { pattern } = setup;
    const { columns, rows, cellWidth } = pattern;
    // Half go home, so the frame grows, and half are left about.
    const dropOf = (piece) => {
      const [x, y] = [((piece % columns) + 0.5) * cellWidth, (Math.floor(piece / columns) + 0.5) * 400];
      return [
        "play",
        { game: { seat: JIGSAW, id }, step: { drop: { piece, x: x + 150 * random(2), y } }, window: null },
      ];
    };
    await settle();
    const pieces = Array.from({ length: columns * rows }, (_, piece) => piece);
    return app.run(roundTrips, pieces.map(dropOf));
  };
  const [moves, drops] = await inWindow(QUINTET, measure, { folder });
  yield ratio("A saved drop among 1,000 pieces, over a Swap move", [drops, moves], 2, "ms");
}

async function* withSharedPhoto(...parts) {
  if (!PHOTO) return console.log("skipped: there is no ../shared/photos");
  for (const part of parts) yield* part();
}

export const slow = () => withSharedPhoto(inRealWindow, inChromium);

export default () => withSharedPhoto(cutting, frames, drops);
