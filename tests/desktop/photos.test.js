import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { desktopTest } from "../support/desktop.js";
import { action } from "../support/player.js";
import { byClicks, solveSwap } from "../support/solvers.js";
import { built, PICTURES } from "../support/system.js";

desktopTest("a photo from the real picker becomes a puzzle, and its original is not needed again", async (app) => {
  const path = join(app.folder, "holiday.jpg");
  copyFileSync(join(PICTURES, "otter.jpg"), path);
  await app.press(action("library"));
  await app.addPhoto(path);
  await app.read("dialog", /holiday/);
  rmSync(path);
  await app.playPicture("swap");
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

/** A built-in picture with an EXIF segment that says to turn it a quarter clockwise. */
function rotatedJpeg() {
  const exif = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  const jpeg = readFileSync(join(PICTURES, "lake-sherburne.jpg"));
  const afterOwnSegments = jpeg.indexOf(Buffer.from("ffdb", "hex"));
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(afterOwnSegments)]);
}

desktopTest(
  "a rotated photo and one with markup in its name are cropped, played, and there after a restart",
  async (app) => {
    const markup = '<img src=x onerror="alert(1)">';
    writeFileSync(join(app.folder, "lake.jpg"), rotatedJpeg());
    copyFileSync(join(PICTURES, "crab.jpg"), join(app.folder, `${markup}.jpg`));
    await app.press(action("library"));
    await app.addPhoto(join(app.folder, `${markup}.jpg`));
    await app.read("dialog h2", /^<img src=x/);
    await app.press(action("close"));
    await app.addPhoto(join(app.folder, "lake.jpg"));
    await app.read("dialog h2", /^lake$/);

    // The sky was on top, so it is now on the right.
    const [kept] = readdirSync(join(app.folder, "data/photos")).filter(
      (name) => statSync(join(app.folder, "data/photos", name)).size > 300_000,
    );
    const bmp = join(app.folder, "kept.bmp");
    execFileSync(built("quintet-lab"), ["picture", join(app.folder, "data/photos", kept), bmp]);
    const blueAt = (x) => readFileSync(bmp)[54 + (720 * 1440 + x) * 3];
    assert.ok(blueAt(1420) > blueAt(20) + 60);

    await app.press(action("crop"));
    await app.press('input[value="landscape"]');
    await app.press(action("rotate"));
    await app.press(".crop__area");
    await app.keys("+", "ArrowRight");
    await app.press(action("save"));
    await app.playPicture("swap");
    const shape = () =>
      app.run(() =>
        ((box) => (box.width / box.height).toFixed(2))(document.querySelector(".board").getBoundingClientRect()),
      );
    assert.equal(await shape(), "0.75");
    await app.change(() => byClicks(app)(0, 1));
    const board = await app.labels();

    await app.relaunch();
    await app.press(action("library"));
    await app.see(".thumbnail");
    assert.equal(await app.text(".gallery"), `lake${markup}`);
    assert.equal(await app.count("img"), 0);
    await app.home();
    await app.open("swap");
    assert.deepEqual([await app.labels(), await shape()], [board, "0.75"]);
    await solveSwap(app);
  },
);

desktopTest("a dropped photo is renamed, deleted and brought back", async (app) => {
  await app.dropFile(join(PICTURES, "pika.jpg"));
  await app.press(action("rename"));
  await app.type(".text-input", "Rock rabbit");
  await app.keys("Enter");
  await app.read(".gallery", /^Rock rabbit$/);
  await app.press(".thumbnail");
  await app.press(action("delete"));
  await app.read(".gallery", /^$/);
  await app.press(action("undelete"));
  await app.read(".gallery", /^Rock rabbit$/);
});
