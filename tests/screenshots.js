// Takes the screenshots of the README, the players' manual and the stores. The home screen and Mines are taken in the real
// window, and the rest in Chromium.
// Run it after a debug build, with ImageMagick installed.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Desktop } from "./support/desktop.js";
import { carry, homeOf, isInPlace, middleOf, openJigsaw, tableAtRest } from "./support/jigsaw.js";
import { Phone } from "./support/phone.js";
import { action, cell } from "./support/player.js";
import { dealOn, onPicture } from "./support/rust.js";
import { byClicks, followFlyingHint, followMinesHint } from "./support/solvers.js";
import { ROOT, scratchFolder } from "./support/system.js";

const [scratch, folder] = [scratchFolder(), join(ROOT, "docs/screenshots")];
const storeFolder = join(ROOT, "fastlane/metadata/android/en-US/images/phoneScreenshots");
for (const each of [folder, storeFolder]) mkdirSync(each, { recursive: true });

async function shoot(app, name) {
  await app.screenshot(join(scratch, `${name}.png`));
  return join(scratch, `${name}.png`);
}

/** The picture on a game's page of the manual. */
async function shootForManual(app, game) {
  const smaller = ["-resize", "880x>", "-strip", "-quality", "78", "-define", "webp:method=6"];
  execFileSync("convert", [await shoot(app, game), ...smaller, join(folder, `${game}.webp`)]);
}

/** Exchanges tiles until the board begins with these labels. */
async function arrangeFirst(app, labels) {
  for (const [home, label] of labels.entries()) {
    const at = (await app.labels()).indexOf(label);
    if (at !== home) await app.change(() => byClicks(app)(at, home));
  }
}

function swapPartlySolved(app) {
  const firstTiles = Array.from({ length: 9 }, (_, home) => `Tile ${home + 1}`);
  return arrangeFirst(app, firstTiles);
}

async function flyingWithStonePicked(app) {
  for (let turn = 0; turn < 2; turn++) await followFlyingHint(app);
  await app.press("[data-movable]");
}

async function minesWithHint(app, first, steps, moves) {
  await app.change(() => app.press(cell(first)));
  for (let step = 0; step < steps; step++) await followMinesHint(app, undefined, moves);
  await followMinesHint(app, () => true);
}

const desktop = await new Desktop({ seed: 3 }).launch();
execFileSync("convert", [await shoot(desktop, "home"), "-quality", "90", join(folder, "home.webp")]);
await desktop.press(action("settings"));
await desktop.press('input[value="dark"]');
await desktop.home();
await desktop.open("mines");
await desktop.deal('input[value="intermediate"]');
await minesWithHint(desktop, 136, 12);
await shootForManual(desktop, "mines");
await desktop.kill();

const phone = await new Phone({ seed: 3, height: 740, reducedMotion: "reduce" }).launch();
const scenes = {
  slide: async () => {},
  swap: () => swapPartlySolved(phone),
  mines: () =>
    minesWithHint(phone, 55, 3, {
      flag: (at) =>
        phone.press(action("flag-mode")).then(() => phone.press(cell(at)).then(() => phone.press(action("flag-mode")))),
    }),
  flying: () => flyingWithStonePicked(phone),
  chroma: async () => {},
};
await dealOn(phone, { game: "chroma", slot: "main" }, {}, { round: 23 });
const shots = [];
for (const [game, scene] of Object.entries(scenes)) {
  await phone.page.emulateMedia({ colorScheme: shots.length % 2 ? "dark" : "light" });
  await phone.open(game);
  await scene();
  shots.push(await shoot(phone, game));
  await phone.home();
}
await phone.page.emulateMedia({ colorScheme: "light" });
const jigsawPattern = await openJigsaw(phone, { pieces: 24 });
for (let piece = 0; piece < 14; piece++) {
  await carry(phone, piece, await homeOf(phone, jigsawPattern, piece));
  await isInPlace(phone, piece);
}
await tableAtRest(phone);
for (const [index, shot] of [await shoot(phone, "jigsaw"), ...shots.slice(1)].entries())
  execFileSync("convert", [shot, "-strip", "-quality", "82", join(storeFolder, `${index + 1}.jpg`)]);
await phone.kill();
execFileSync("montage", [
  ...shots,
  "-background",
  "none",
  "-tile",
  "5x",
  "-geometry",
  "390x+8+0",
  "-quality",
  "90",
  join(folder, "phones.webp"),
]);

const WIDE = { width: 1100, height: 760, isMobile: false, hasTouch: false, deviceScaleFactor: 1 };
const wide = await new Phone({ ...WIDE, seed: 3, reducedMotion: "reduce" }).launch();

async function openWide(game, options, request) {
  await dealOn(wide, { game, slot: "main" }, options, request);
  await wide.open(game);
}

const manualScenes = {
  async slide() {
    await openWide("slide", { mode: { ramp: 3 } }, onPicture("red-panda"));
    await wide.change(() => wide.press("[data-movable]"));
  },
  async swap() {
    await openWide("swap", {}, onPicture("colosseum"));
    await swapPartlySolved(wide);
  },
  async flying() {
    await wide.open("flying");
    await flyingWithStonePicked(wide);
  },
  async chroma() {
    await openWide("chroma", {}, { round: 12 });
    const whole = await wide.labels();
    await wide.change(() => wide.press(action("begin")));
    await arrangeFirst(wide, whole.slice(0, Math.floor(whole.length / 2)));
  },
  async jigsaw() {
    const pattern = await openJigsaw(wide, { pieces: 24 });
    const { mouse } = wide.page;
    for (let piece = 0; piece < 14; piece++) {
      const [from, to] = [await middleOf(wide, piece), await homeOf(wide, pattern, piece)];
      await mouse.move(from.x, from.y);
      await mouse.down();
      await mouse.move(to.x, to.y, { steps: 4 });
      await mouse.up();
      await isInPlace(wide, piece);
    }
    await tableAtRest(wide);
  },
};
for (const [game, scene] of Object.entries(manualScenes)) {
  await scene();
  await shootForManual(wide, game);
  await wide.home();
}
await wide.kill();
