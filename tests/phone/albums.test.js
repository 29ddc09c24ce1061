import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { borderFirst, carry, homeOf, isInPlace, jigsawOf, tableAtRest } from "../support/jigsaw.js";
import { phoneTest, QUICK } from "../support/phone.js";
import { action } from "../support/player.js";
import { onPicture, winSwap } from "../support/rust.js";
import { until } from "../support/system.js";
import { holiday } from "../support/tour.js";

const quickTest = (name, body) => phoneTest(name, body, QUICK);
const seeThumbnails = (app, count) => until(async () => (await app.count(".thumbnail")) === count, `${count} photos`);

async function openHoliday(app) {
  await app.dropFile(holiday());
  await app.read(".bar", /Holiday0 of 2 done/);
  await seeThumbnails(app, 2);
}

quickTest("several photos are deleted and brought back, or moved to a new album, and one is starred", async (app) => {
  await openHoliday(app);
  assert.equal(await app.count(".thumbnail__name"), 0, "a camera's file name is no caption");
  await app.press(action("select"));
  await app.press(action("choose-all"));
  await app.press(action("delete-chosen"));
  await seeThumbnails(app, 0);
  await app.press(action("undelete"));
  await seeThumbnails(app, 2);

  await app.press(".thumbnail");
  await app.press(action("favourite"));
  await app.see(".thumbnail__favourite");
  await app.press(action("close"));
  await app.seeNo("dialog");
  await app.press(action("select"));
  await app.press(".thumbnail");
  await app.press(action("move-chosen"));
  await app.press(action("new-album"));
  await app.type("dialog input", "<b>Best");
  await app.press(action("save"));
  await app.seeNo("dialog");
  await seeThumbnails(app, 1);
  await app.press(action("back"));
  await app.read(".albums", /^Favourites1<b>Best0 of 1 doneHoliday0 of 1 done$/);
});

quickTest("a chosen photo that a filter hides is no longer counted", async (app) => {
  await openHoliday(app);
  const [{ artwork }] = await app.call("list_pictures");
  await winSwap(app.bridge, "main", {}, onPicture(artwork.picture));
  await app.press(action("select"));
  await app.press(action("choose-all"));
  await app.read(".choosing__count", /2/);
  await app.press(action("unsolved"));
  await seeThumbnails(app, 1);
  assert.match(await app.text(".choosing__count"), /1/);
});

quickTest("simple mode shows one album, with Home and Hint alone, and only a long press leaves it", async (app) => {
  await openHoliday(app);
  await app.press(action("simple"));
  await app.press(action("start-simple"));
  await app.see(".simple .thumbnail");
  await app.press(action("leave-simple"));
  await app.read(".toasts", /Hold to leave/);
  await app.press(".thumbnail");
  await app.see(action("hint"));
  const inView = () =>
    [...document.querySelectorAll(".frame [data-action]")]
      .filter((control) => control.offsetParent !== null)
      .map(({ dataset }) => dataset.action);
  assert.deepEqual(await app.run(inView), ["home", "hint"]);
  const { setup } = await app.call("open_game", { seat: { game: "jigsaw", slot: "main" } });
  assert.equal(setup.boxCount, 12);

  await app.press(action("home"));
  await app.see(".simple .thumbnail");
  const { x, y } = await app.centreOf(action("leave-simple"));
  await app.page.mouse.move(x, y);
  await app.page.mouse.down();
  await app.see("[data-game]");
  await app.page.mouse.up();
});

quickTest("a present arrives wrapped, ends with its card, and stays on the wall with it", async (app) => {
  const saved = (ending) => {
    const folder = join(app.bridge.dialogs, "saved");
    const name = readdirSync(folder).find((name) => name.endsWith(ending));
    return name && join(folder, name);
  };
  await openHoliday(app);
  await app.press(".thumbnail");
  await app.press(action("present"));
  await app.type('[name="to"]', "Nan");
  await app.type('[name="message"]', "Happy birthday");
  await app.press('input[value="6"]');
  await app.press(action("save-file"));
  await app.seeNo("dialog");
  // It would move the table when it went.
  await app.press(".toast--plain button");
  await app.seeNo(".toast");
  assert.equal(await jigsawOf(app), null, "nothing is dealt for the giver");

  await app.dropFile(saved(".quintet"));
  await app.read(".wrapping", /^For Nan$/);
  await app.press(action("play-received"));
  await app.see(action("hint"));
  await tableAtRest(app);
  const { pattern } = (await jigsawOf(app)).setup;
  for (const piece of borderFirst(pattern)) {
    await carry(app, piece, await homeOf(app, pattern, piece));
    await isInPlace(app, piece);
  }
  await app.read(".note__quote", /^For Nan\nHappy birthday$/);
  await app.see(`${action("keep-picture")}:first-child`);
  await app.press(action("keepsake"));
  await app.read("dialog .greeting", /Happy birthday/);
  await app.press(action("save-file"));
  await until(() => saved(".jpg"), "the picture with its seams");
});
