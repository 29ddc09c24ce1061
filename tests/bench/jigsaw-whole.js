// The peak of memory over a whole jigsaw of 1,000 pieces: border first, by real drags, zooming as it goes, to the end of the reveal.

import { atScale } from "../support/display.js";
import { borderFirst, boxOf, carry, homeOf, isInPlace, openJigsaw, tableAtRest } from "../support/jigsaw.js";
import { Phone } from "../support/phone.js";
import { cell } from "../support/player.js";
import { withPhoto } from "./jigsaw-photo.js";
import { ratio } from "./measure.js";
import { EMPTY, inWindow, PAINTINGS, pssMib, pssMibOf, QUINTET, settle } from "./window.js";

const ZOOM_EVERY = 40;
const SAMPLE_MS = 200;

/** Plays the jigsaw with `place`, and gives the memory before the first move and the most that was seen. */
async function playWhole(app, pattern, readMib, place) {
  await settle();
  const untouched = readMib();
  let peak = untouched;
  const sampler = setInterval(() => {
    peak = Math.max(peak, readMib());
  }, SAMPLE_MS);
  try {
    const order = borderFirst(pattern);
    for (const [index, piece] of order.entries()) await place(piece, index % ZOOM_EVERY === 4);
    await app.see(".reveal");
    await app.seeNo(".reveal");
    await tableAtRest(app);
  } finally {
    clearInterval(sampler);
  }
  return { untouched, peak };
}

function* figures(name, { untouched, peak }, empty) {
  yield ratio(`Peak over the untouched table (${name})`, [[peak], [untouched]], 1.3, "MiB");
  yield ratio(`Peak over an empty page (${name})`, [[peak], [empty]], 1.8, "MiB");
}

/** Gives a way to place a piece with the system's mouse. A zoom goes right in with the piece in hand, and drops it there. */
async function byMouse(app, pattern, scale) {
  const origin = await app.origin();
  const moveTo = ({ x, y }) => ["mousemove", Math.round(scale * (origin.x + x)), Math.round(scale * (origin.y + y))];
  const wheel = (button) => ["click", "--repeat", 18, "--delay", 25, button];
  return async (piece, zooms) => {
    const box = await boxOf(app, cell(piece));
    const from = { x: box.left + box.width / 2, y: box.top + box.height / 2 };
    const to = await homeOf(app, pattern, piece);
    const halfway = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    await app.xdotool(...moveTo(from), "mousedown", 1, ...moveTo(halfway), ...moveTo(to));
    if (zooms) {
      await app.see(".jigsaw__hand");
      await settle(200);
      await app.xdotool(...wheel(4));
      await tableAtRest(app);
      await app.xdotool(...moveTo(await homeOf(app, pattern, piece)));
    }
    await app.xdotool("mouseup", 1);
    await isInPlace(app, piece);
    if (!zooms) return;
    await tableAtRest(app);
    await app.xdotool("mousedown", 3, ...moveTo(halfway), ...moveTo(from), "mouseup", 3, ...wheel(5), "key", "f");
    await settle(400);
    await tableAtRest(app);
  };
}

export async function* inRealWindow() {
  for (const { name, scale, env } of PAINTINGS) {
    const { folder, cutInto } = await withPhoto();
    const play = async (app) => {
      const pattern = await openJigsaw(app, ...cutInto(1000));
      return playWhole(app, pattern, () => pssMib(app), await byMouse(app, pattern, scale));
    };
    const empty = await atScale(scale, () => inWindow(EMPTY, (app) => settle().then(() => pssMib(app)), { env }));
    yield* figures(name, await atScale(scale, () => inWindow(QUINTET, play, { folder, env })), empty);
  }
}

/** Gives a way to read the memory of the browser's processes and of the commands behind it. */
async function memoryOf(app) {
  const session = await app.browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const pids = [...processInfo.map(({ id }) => id), app.bridge.process.pid];
  return () => pssMibOf(pids);
}

/** Gives a way to place a piece by touch. A zoom pinches right in on it afterwards. */
function byTouch(app, pattern) {
  return async (piece, zooms) => {
    await carry(app, piece, await homeOf(app, pattern, piece));
    await isInPlace(app, piece);
    if (!zooms) return;
    const { y } = await homeOf(app, pattern, piece);
    const finger = (from, to) => [from, to].map((x) => ({ x, y }));
    for (let pinch = 0; pinch < 3; pinch++) {
      await app.stroke(finger(165, 85), finger(225, 305));
      await tableAtRest(app);
    }
    await app.use("fit");
    await tableAtRest(app);
  };
}

export async function* inChromium() {
  const { folder, cutInto } = await withPhoto();
  const inPhone = async (measure) => {
    const app = new Phone({ folder, profile: "release", deviceScaleFactor: 3 });
    return measure(await app.launch()).finally(() => app.kill());
  };
  const blank = await inPhone(async (app) => {
    const page = await app.browser.newPage(app.context);
    await app.page.context().close();
    await page.goto("about:blank");
    await settle();
    return (await memoryOf(app))();
  });
  const played = await inPhone(async (app) => {
    const pattern = await openJigsaw(app, ...cutInto(1000));
    return playWhole(app, pattern, await memoryOf(app), byTouch(app, pattern));
  });
  yield* figures("Chromium as a phone", played, blank);
}
