// A jigsaw of 1,000 pieces, cut from a 12 MP photo.

import { readFileSync } from "node:fs";
import { Bridge } from "../support/bridge.js";
import { boxOf, JIGSAW, middleOf, openJigsaw } from "../support/jigsaw.js";
import { scratchFolder, seededRandom } from "../support/system.js";
import { roundTrips } from "./latency.js";
import { inTurns, ratio, shared } from "./measure.js";
import { cpuMillis, EMPTY, inWindow, pssMib, QUINTET, settle } from "./window.js";

const PHOTO = shared("photos/made_12mp.jpg");

function photoFile() {
  const bytes = readFileSync(PHOTO);
  return { name: "photo.jpg", size: bytes.length, base64: bytes.toString("base64") };
}

/** A data folder with the photo in it, and the options that cut it into so many pieces. */
async function withPhoto() {
  const folder = scratchFolder();
  const bridge = new Bridge(folder, { profile: "release" });
  const [chosen] = (await bridge.call("import_sent", { file: photoFile() })).added;
  await bridge.stop();
  return { folder, cutInto: (pieces) => ({ pieces, picture: { chosen } }) };
}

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
        const { setup } = await app.call("new_game", { seat: JIGSAW, options: cutInto(1000) });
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

/** Runs in the page. Moves the held piece once a frame, round a ring over the other pieces. */
async function dragAbout(frames, { left, top, width, height }) {
  for (let frame = 0; frame < frames; frame++) {
    const [clientX, clientY] = [
      left + width * (0.5 + 0.35 * Math.cos(frame / 40)),
      top + height * (0.5 + 0.35 * Math.sin(frame / 40)),
    ];
    dispatchEvent(new PointerEvent("pointermove", { pointerId: window.heldBy, clientX, clientY }));
    await new Promise(requestAnimationFrame);
  }
}

export async function* dragging() {
  const FRAMES = 300;
  const { folder, cutInto } = await withPhoto();
  const frameOf = (pieces) => async (app) => {
    const origin = await app.origin();
    await openJigsaw(app, cutInto(pieces));
    await app.run(() =>
      addEventListener("pointerdown", ({ pointerId }) => Object.assign(window, { heldBy: pointerId })),
    );
    const { x, y } = await middleOf(app, 0);
    await app.xdotool("mousemove", origin.x + x, origin.y + y, "mousedown", 1, "mousemove_relative", 9, 9);
    await app.see(".jigsaw__hand");
    await settle();
    const table = await boxOf(app, ".jigsaw__table");
    const millis = await cpuMillis(app, () => app.run(dragAbout, FRAMES, table));
    await app.xdotool("mouseup", 1);
    return millis / FRAMES;
  };
  const millis = await inTurns(3, ...[1000, 24].map((pieces) => () => inWindow(QUINTET, frameOf(pieces), { folder })));
  yield ratio("A frame of dragging among 1,000 pieces, CPU over 24", millis, 1.5, "ms");
}

export async function* drops() {
  const { folder, cutInto } = await withPhoto();
  const random = seededRandom(1);
  const measure = async (app) => {
    const { pattern } = (await app.call("new_game", { seat: JIGSAW, options: cutInto(1000) })).setup;
    const { columns, rows, cellWidth } = pattern;
    // Half go home, so the frame grows, and half are left about.
    const dropOf = (piece) => {
      const [x, y] = [((piece % columns) + 0.5) * cellWidth, (Math.floor(piece / columns) + 0.5) * 400];
      return ["play", { seat: JIGSAW, step: { drop: { piece, x: x + 150 * random(2), y } }, window: null }];
    };
    await settle();
    const pieces = Array.from({ length: columns * rows }, (_, piece) => piece);
    return app.run(roundTrips, pieces.map(dropOf));
  };
  const [moves, drops] = await inWindow(QUINTET, measure, { folder });
  yield ratio("A saved drop among 1,000 pieces, over a Swap move", [drops, moves], 2, "ms");
}

export async function* memory() {
  const { folder, cutInto } = await withPhoto();
  const inJigsaw = async (app) => {
    await openJigsaw(app, cutInto(1000));
    await app.keys("ArrowDown", "Enter", "Enter");
    await app.figureIs("Moves", 1);
    await settle();
    return pssMib(app);
  };
  const emptyWindow = () => inWindow(EMPTY, (app) => settle().then(() => pssMib(app)));
  const mib = await inTurns(3, () => inWindow(QUINTET, inJigsaw, { folder }), emptyWindow);
  yield ratio("Memory with 1,000 pieces (PSS), over an empty window", mib, 1.6, "MiB");
}

export default async function* () {
  if (!PHOTO) return console.log("skipped: there is no ../shared/photos");
  for (const part of [cutting, dragging, drops, memory]) yield* part();
}
