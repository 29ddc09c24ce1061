import assert from "node:assert/strict";
import { copyFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktopTest } from "../support/desktop.js";
import { action } from "../support/player.js";
import { solveSwap } from "../support/solvers.js";
import { PICTURES } from "../support/system.js";

desktopTest("a photo from the real picker becomes a puzzle, and its original is not needed again", async (app) => {
  const path = join(app.folder, "holiday.jpg");
  copyFileSync(join(PICTURES, "otter.jpg"), path);
  await app.press(action("library"));
  await app.addPhoto(path);
  await app.read("dialog", /holiday/);
  rmSync(path);
  await app.press(action("play-swap"));
  await app.see("[data-cell][aria-label]");
  const tileWidth = async () => {
    const image = new Image();
    image.src = document.querySelector(".piece__face").style.backgroundImage.slice(5, -2);
    await image.decode();
    return /\/[0-9a-f]{32}_/.test(image.src) && image.naturalWidth;
  };
  assert.equal(await app.run(tileWidth), 360);
  await solveSwap(app);
});

desktopTest("a file that is no picture gets a clear message", async (app) => {
  const path = join(app.folder, "notes.jpg");
  writeFileSync(path, "not a picture at all");
  await app.press(action("library"));
  await app.addPhoto(path);
  await app.read("dialog", /notes\.jpg.*This is not a picture/);
});
