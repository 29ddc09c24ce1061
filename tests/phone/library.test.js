import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { PICTURES, until } from "../support/system.js";

const FIRST_PHOTO = ".section:first-of-type .thumbnail";

const photos = async (app) => (await app.call("list_pictures")).filter((entry) => !entry.credit);
const storedCrop = async (app) => JSON.stringify((await photos(app))[0].artwork.crop);
const cropIs = (app, crop) => until(async () => (await storedCrop(app)) === crop, `the crop to be ${crop}`);
const systemBack = (app) => app.run(() => history.back());

/** Adds a photo, and leaves its sheet open. */
async function drop(app, name) {
  await app.dropFile(join(PICTURES, `${name}.jpg`));
  await app.see("dialog .details");
}

async function closeSheet(app) {
  await app.press(`dialog ${action("close")}`);
  await app.seeNo("dialog");
}

async function add(app, ...names) {
  for (const name of names) {
    await drop(app, name);
    await closeSheet(app);
  }
}

async function deleteFirst(app, name) {
  await app.press(FIRST_PHOTO);
  await app.press(action("delete"));
  await app.read("#toasts", new RegExp(`Deleted “${name}”`));
}

async function rename(app, name) {
  await app.press(action("rename"));
  await app.type(".text-input", name);
  await app.keys("Enter");
}

function focusIsOn(app, text) {
  const focused = () => document.activeElement.matches("button") && document.activeElement.textContent;
  return until(async () => (await app.run(focused)) === text, `the focus to be on ${text}`);
}

/** Runs in the page. */
function countDeals() {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  window.deals = 0;
  core.invoke = (command, args) => {
    if (command === "new_game") window.deals++;
    return invoke(command, args);
  };
}

for (const second of ["play-swap", "play-slide"]) {
  phoneTest(`a tap on ${second} while the sheet is closing for play-swap deals nothing more`, async (app) => {
    await drop(app, "otter");
    await app.run(countDeals);
    // In one task, so that both surely come before the sheet has gone.
    const pressAll = (...selectors) => {
      for (const selector of selectors) document.querySelector(selector).click();
    };
    await app.run(pressAll, action("play-swap"), action(second));
    await app.see(action("deal"));
    assert.equal(await app.count("dialog"), 1);
    await app.press(action("deal"));
    await app.see("[data-cell][aria-label]");
    assert.deepEqual(await app.run(() => [window.deals, location.hash]), [1, "#play/swap"]);
  });
}

for (const [whose, back] of Object.entries({ bar: (app) => app.press(action("back")), system: systemBack })) {
  phoneTest(`the ${whose}'s Back keeps a crop, and offers to undo it`, async (app) => {
    await drop(app, "otter");
    const before = await storedCrop(app);
    await app.press(action("crop"));
    await app.press(action("rotate"));
    await back(app);
    await app.read("#toasts", /Cropped “otter”/);
    await focusIsOn(app, "otter");
    assert.equal(JSON.parse(await storedCrop(app)).turns, 1);
    assert.equal(await app.count("dialog"), 0);
    await app.press(action("undo-crop"));
    await cropIs(app, before);
    await focusIsOn(app, "otter");
  });
}

phoneTest("leaving Crop untouched changes nothing and says nothing", async (app) => {
  await drop(app, "otter");
  const before = await storedCrop(app);
  await app.press(action("crop"));
  await app.press(action("back"));
  await focusIsOn(app, "otter");
  assert.deepEqual([await storedCrop(app), await app.count(".toast")], [before, 0]);
});

phoneTest("undoing a crop from within Crop shows the earlier one there", async (app) => {
  await drop(app, "otter");
  await app.press(action("crop"));
  await app.press(action("rotate"));
  await app.press(action("back"));
  await app.see(action("undo-crop"));
  await app.press(FIRST_PHOTO);
  await app.press(action("crop"));
  await app.see('.crop__area[style*="--turns: 1"]');
  await app.press(action("undo-crop"));
  await app.see('.crop__area[style*="--turns: 0"]');
});

/** Runs in the page. The controls that are not wholly in view. */
function hiddenControls() {
  const root = document.querySelector("dialog[open]") ?? document.querySelector(".screen");
  const isInView = (control) => {
    const { left, top, width, height } = control.getBoundingClientRect();
    return [top + 1, top + height - 1].every((y) => control.contains(document.elementFromPoint(left + width / 2, y)));
  };
  const hidden = [...root.querySelectorAll("button, input")].filter((control) => !isInView(control));
  return hidden.map((control) => control.textContent || control.value);
}

for (const [width, height] of [
  [568, 320],
  [844, 390],
  [320, 568],
]) {
  const check = async (app) => {
    await drop(app, "otter");
    await app.still();
    assert.deepEqual(await app.run(hiddenControls), []);
    await app.press(action("crop"));
    await app.see(".crop__photo");
    await app.still();
    assert.deepEqual(await app.run(hiddenControls), []);
  };
  phoneTest(`a photo's buttons and Crop's are in view at ${width}×${height}`, check, { width, height });
}

phoneTest("a deletion is undone from another screen, and after coming back to the library", async (app) => {
  await add(app, "otter");
  await deleteFirst(app, "otter");
  await systemBack(app);
  await app.see("[data-game]");
  await app.press(action("undelete"));
  await until(async () => (await photos(app)).length === 1, "the photo to come back");

  await app.press(action("library"));
  await deleteFirst(app, "otter");
  await systemBack(app);
  await app.press(action("library"));
  await app.see(".thumbnail");
  await app.press(action("undelete"));
  await app.read(".gallery", /^otter$/);
});

phoneTest("each of two deleted photos has its Undo", async (app) => {
  await add(app, "otter", "pika");
  await deleteFirst(app, "pika");
  await deleteFirst(app, "otter");
  assert.equal(await app.count(action("undelete")), 2);
  await app.press(action("undelete"));
  await app.read(".gallery", /^(pika|otter)$/);
  await app.press(action("undelete"));
  await app.read(".gallery", /^pikaotter$/);
});

phoneTest("every change to the library is announced on the window", async (app) => {
  await app.run(() => {
    window.changes = 0;
    addEventListener("pictures-changed", () => window.changes++);
  });
  const announced = (count) => until(() => app.run((count) => window.changes === count, count), `change ${count}`);
  await drop(app, "otter");
  await announced(1);
  await app.press(action("crop"));
  await app.press(action("save"));
  await announced(2);
  await rename(app, "Ollie");
  await announced(3);
  await deleteFirst(app, "Ollie");
  await announced(4);
  await app.press(action("undelete"));
  await announced(5);
});

phoneTest("the focus stays with a photo through its edits, and passes on when it is deleted", async (app) => {
  await add(app, "otter", "pika");
  await focusIsOn(app, "pika");
  await app.keys("Enter");
  await rename(app, "Peak");
  await focusIsOn(app, "Peak");
  await app.keys("Enter");
  await app.press(action("crop"));
  await app.press(action("save"));
  await app.see("dialog");
  await closeSheet(app);
  await focusIsOn(app, "Peak");

  await deleteFirst(app, "Peak");
  await focusIsOn(app, "otter");
  await app.press(action("undelete"));
  await app.read(".gallery", /^Peakotter$/);
  await app.see(".thumbnail:focus");
  await deleteFirst(app, "Peak");
  await deleteFirst(app, "otter");
  await focusIsOn(app, "Add photo");
});

phoneTest("the focus stays where it is when the list grows", async (app) => {
  await add(app, "otter");
  const bytes = readFileSync(join(PICTURES, "pika.jpg"));
  await app.call("import_sent", { file: { name: "pika.jpg", size: bytes.length, base64: bytes.toString("base64") } });
  await app.run(async () => (await import("/library/changes.js")).announceChange(null));
  await app.read(".gallery", /^pikaotter$/);
  await focusIsOn(app, "otter");
});

phoneTest("a deleted photo that is added again has its name and its crop", async (app) => {
  await drop(app, "otter");
  await app.press(action("crop"));
  await app.press('input[value="portrait"]');
  await app.press(action("save"));
  await rename(app, "Ollie");
  await app.read(".gallery", /^Ollie$/);
  const crop = await storedCrop(app);
  await deleteFirst(app, "Ollie");
  await drop(app, "otter");
  await app.read("dialog h2", /^Ollie$/);
  assert.equal(await storedCrop(app), crop);
  await app.see('.details__picture[style*="--aspect: 0.7"]');
});

phoneTest("a name that cannot be seen is refused in the sheet, and a better one is taken", async (app) => {
  await drop(app, "otter");
  await rename(app, "\u200b\u2060");
  await app.read("dialog .problem", /A name needs 1 to 120 characters/);
  assert.equal(await app.count(".toast"), 0);
  await app.type(".text-input", "Trip 12.05.2024");
  await app.press(action("save"));
  await app.read(".gallery", /^Trip 12\.05\.2024$/);
});
