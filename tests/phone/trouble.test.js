import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "../support/database.js";
import { noPrivateDisks, privateDisk } from "../support/disk.js";
import { phoneTest } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { byClicks, solveSwap } from "../support/solvers.js";
import { PICTURES, until } from "../support/system.js";

const OTTER = join(PICTURES, "otter.jpg");

/** Adds a photo and makes one move of Swap on it. Gives the board. */
async function playOnPhoto(app) {
  await app.dropFile(OTTER);
  await app.playPicture("swap");
  await app.change(() => byClicks(app)(0, 1));
  return app.labels();
}

async function relaunchAfter(app, trouble) {
  await app.assertNoErrors();
  await app.kill();
  trouble();
  await app.launch();
}

async function dismiss(app, message) {
  await app.read("dialog", message);
  await app.press(`dialog ${action("close")}`);
  await app.seeNo("dialog");
}

async function diskTest(name, body) {
  const disk = noPrivateDisks ? {} : await privateDisk();
  phoneTest(name, (app) => body(app, disk), { folder: disk.folder, wrapper: disk.wrapper, skip: noPrivateDisks });
}

await diskTest(
  "a full disk refuses a move and a photo with a message, and both work once there is room",
  async (app, disk) => {
    const board = await playOnPhoto(app);
    disk.fill();
    await byClicks(app)(2, 3);
    await app.read(".note", /The disk is full/);
    assert.deepEqual(await app.labels(), board);
    await app.dropFile(join(PICTURES, "pika.jpg"));
    await dismiss(app, /pika\.jpg.*The disk is full/);
    await app.read(".gallery", /^otter$/);
    await app.home();
    await app.open("swap");
    assert.deepEqual(await app.labels(), board);

    disk.free();
    await app.change(() => byClicks(app)(2, 3));
    const later = await app.labels();
    await app.relaunch();
    await app.see("[data-cell][aria-label]");
    assert.deepEqual(await app.labels(), later);
    await app.dropFile(join(PICTURES, "pika.jpg"));
    await app.read(".gallery", /^pikaotter$/);
  },
);

await diskTest(
  "a launch with no room for the log shows the saved game, and says why nothing is saved",
  async (app, disk) => {
    const board = await playOnPhoto(app);
    await relaunchAfter(app, () => {
      sql(app, "PRAGMA wal_checkpoint", disk.wrapper);
      disk.fill();
    });
    await dismiss(app, /nothing is saved until you free some space/);
    await app.see("[data-cell][aria-label]");
    assert.deepEqual(await app.labels(), board);
    await solveSwap(app);
  },
);

await diskTest(
  "a read-only folder is explained, its games can be played, and it is as it was afterwards",
  async (app, disk) => {
    const board = await playOnPhoto(app);
    await relaunchAfter(app, disk.makeReadOnly);
    await dismiss(app, /cannot write to its data folder/);
    await app.see("[data-cell][aria-label]");
    assert.deepEqual([await app.labels(), await app.count(".piece--plain")], [board, 0]);
    await solveSwap(app);
    await app.dropFile(join(PICTURES, "pika.jpg"));
    await dismiss(app, /pika\.jpg.*may not write to its data folder/);

    await relaunchAfter(app, disk.makeWritable);
    await app.see("[data-cell][aria-label]");
    assert.deepEqual([await app.labels(), await app.count("dialog")], [board, 0]);
  },
);

for (const [state, spoil] of Object.entries({
  missing: rmSync,
  damaged: (path) => writeFileSync(path, readFileSync(path).subarray(0, 9000)),
})) {
  phoneTest(`a ${state} photo is named, its game goes on with numbers, and adding it again mends it`, async (app) => {
    app.expectErrors("missingPicture");
    const board = await playOnPhoto(app);
    const photos = join(app.folder, "data/photos");
    await relaunchAfter(app, () => spoil(join(photos, readdirSync(photos)[0])));
    await app.see(".piece--plain");
    await app.read(".toast", /photo is missing or damaged/);
    assert.deepEqual(await app.labels(), board);
    await app.change(() => byClicks(app)(2, 3));
    await app.home();
    await app.press(action("library"));
    await app.press(".thumbnail");
    await dismiss(app, /photo is missing or damaged/);

    await app.dropFile(OTTER);
    await dismiss(app, /otter/);
    await app.home();
    await app.open("swap");
    assert.equal(await app.count(".piece--plain"), 0);
  });
}

phoneTest("a file is taken even if the element under it changes just before the drop", async (app) => {
  await app.press(action("library"));
  await app.see(".thumbnail");
  const data = { items: [], files: [OTTER], dragOperationsMask: 1 };
  const drag = (type) => app.devtools.send("Input.dispatchDragEvent", { type, x: 100, y: 100, data });
  await app.run(() => {
    const cover = document.body.appendChild(document.createElement("div"));
    cover.id = "cover";
    Object.assign(cover.style, { position: "fixed", inset: 0 });
    cover.addEventListener("dragover", () => cover.remove());
  });
  await drag("dragEnter");
  await drag("dragOver");
  await app.seeNo("#cover");
  await drag("drop");
  await app.read("dialog h2", /^otter$/);
});

phoneTest("one damaged game is explained and dealt anew, and the others are as they were", async (app) => {
  const board = await playOnPhoto(app);
  await app.home();
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  await relaunchAfter(app, () => sql(app, "UPDATE deals SET deal = '{' WHERE game = (SELECT max(id) FROM games)"));
  app.expectErrors("damagedGame");
  await app.read(".toast", /This saved game was damaged.*shelf/);
  await app.press(".toast button");
  await app.see(`${cell(55)}[aria-label="Covered"]`);
  await app.home();
  await app.open("swap");
  assert.deepEqual(await app.labels(), board);

  await app.home();
  await app.press(action("shelf"));
  await app.read(".section", /^Damaged.*can only be deleted.*Mines/);
  assert.equal(await app.count(action("resume-game")), 0);
  await app.press(action("delete-game"));
  await app.see(action("undelete-game"));
  assert.deepEqual(await app.call("list_shelf"), []);
});

phoneTest("a game with a damaged move goes on from before it, and says so", async (app) => {
  const board = await playOnPhoto(app);
  await app.change(() => byClicks(app)(2, 3));
  await relaunchAfter(app, () => sql(app, `UPDATE moves SET move = '{' WHERE move LIKE '%"from":2%'`));
  await app.read(".toast", /last moves of this game were damaged \(1\)/);
  assert.deepEqual(await app.labels(), board);
});

phoneTest("a damaged database is set aside and mended from its snapshot, with a notice", async (app) => {
  await playOnPhoto(app);
  await until(() => existsSync(join(app.folder, "data/snapshot.sqlite")), "the first snapshot");
  await relaunchAfter(app, () => {
    sql(app, "PRAGMA wal_checkpoint");
    writeFileSync(join(app.folder, "data/quintet.sqlite"), "rubble ".repeat(999));
  });
  await dismiss(app, /has mended it\.Everything up to .* is here/);
  assert.match(readFileSync(join(app.folder, "data/damaged-1.sqlite"), "utf8"), /^rubble/);
  await app.run(async () => (await import("/shell/router.js")).navigateFromHome("library"));
  await app.press(".thumbnail");
  await app.read("dialog h2", /^otter$/);
  await app.playPicture("swap");
  await app.see(".piece:not(.piece--plain)");
});

phoneTest("data from a newer version is explained and left untouched", async (app) => {
  await playOnPhoto(app);
  const database = join(app.folder, "data/quintet.sqlite");
  let newer;
  await relaunchAfter(app, () => {
    sql(app, "PRAGMA user_version = 99");
    newer = readFileSync(database);
  });
  await dismiss(app, /from a newer Quintet and has been left untouched/);
  await app.open("swap");
  await app.change(() => byClicks(app)(0, 1));
  assert.ok(readFileSync(database).equals(newer));
});

phoneTest("an error from Rust fails a test that does not expect it", async (app) => {
  await app.run(() => void __TAURI__.core.invoke("resume_game", { id: 999 }));
  await app.see(".toast");
  await assert.rejects(app.assertNoErrors());
  app.expectErrors("notOnShelf");
});
