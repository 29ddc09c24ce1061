// Takes the README's screenshots: the wide ones in the real window, and the phone-sized ones in Chromium.
// Run it after a debug build, with ImageMagick installed.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Desktop } from "./support/desktop.js";
import { Phone } from "./support/phone.js";
import { action, cell } from "./support/player.js";
import { byClicks, followFlyingHint, followMinesHint } from "./support/solvers.js";
import { ROOT, scratchFolder } from "./support/system.js";

const [scratch, folder] = [scratchFolder(), join(ROOT, "docs/screenshots")];
mkdirSync(folder, { recursive: true });

async function shoot(app, name) {
  await app.screenshot(join(scratch, `${name}.png`));
  return join(scratch, `${name}.png`);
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
execFileSync("convert", [await shoot(desktop, "mines"), "-quality", "90", join(folder, "mines.webp")]);
await desktop.kill();

const phone = await new Phone({ seed: 3, height: 740, reducedMotion: "reduce" }).launch();
const scenes = {
  slide: async () => {},
  async swap() {
    for (let home = 0; home < 9; home++) {
      const at = (await phone.labels()).indexOf(`Tile ${home + 1}`);
      if (at !== home) await phone.change(() => byClicks(phone)(at, home));
    }
  },
  mines: () =>
    minesWithHint(phone, 55, 3, {
      flag: (at) =>
        phone.press(action("flag-mode")).then(() => phone.press(cell(at)).then(() => phone.press(action("flag-mode")))),
    }),
  async flying() {
    for (let turn = 0; turn < 2; turn++) await followFlyingHint(phone);
    await phone.press("[data-movable]");
  },
  async chroma() {
    await phone.press(action("options"));
    await phone.type(".stepper__input", "23");
    await phone.change(() => phone.press(action("deal")));
  },
};
const shots = [];
for (const [game, scene] of Object.entries(scenes)) {
  await phone.page.emulateMedia({ colorScheme: shots.length % 2 ? "dark" : "light" });
  await phone.open(game);
  await scene();
  shots.push(await shoot(phone, game));
  await phone.home();
}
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
