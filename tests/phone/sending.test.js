import assert from "node:assert/strict";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { phoneTest, QUICK } from "../support/phone.js";
import { action } from "../support/player.js";
import { byClicks, solveSwap } from "../support/solvers.js";
import { PICTURES, ROOT, scratchFolder, until } from "../support/system.js";

const PUZZLE = join(ROOT, "tests/fixtures/version-1.quintet");
const quickTest = (name, body) => phoneTest(name, body, QUICK);
const pictureOf = async (app) =>
  (await app.call("open_game", { seat: { game: "swap", slot: "main" } })).setup.artwork.picture;

quickTest(
  "a dropped puzzle waits on the shelf and replaces nothing; once won, the sender's game can be watched",
  async (app) => {
    await app.open("swap");
    await app.change(() => byClicks(app)(0, 1));
    const inProgress = await pictureOf(app);
    await app.dropFile(PUZZLE);
    await app.read("dialog", /A message waits/);
    await app.press(action("close"));
    await app.read(".shelved", /A puzzle from a friend/);
    assert.deepEqual([await pictureOf(app), await app.count(".shelved img")], [inProgress, 0]);

    await app.press(action("resume-game"));
    await app.read(".note", /Your friend won/);
    await solveSwap(app);
    await app.read(".note__quote", /^生日快乐 <b>$/);
    await app.press(action("watch"));
    await app.press(action("resume"));
    await app.ends("won");
    await app.read(".bar", /Replay/);
  },
);

quickTest("watching a friend win is no first win, and an import is styled wherever it starts", async (app) => {
  await app.dropFile(PUZZLE);
  await app.see('link[href="library/library.css"]');
  await app.press(action("play-received"));
  await app.read(".note", /Your friend won/);
  await app.run(async () => {
    const { id } = await __TAURI__.core.invoke("open_game", { seat: { game: "swap", slot: "main" } });
    await (await import("/sending/letter.js")).watchAction("swap", id, {}).run();
  });
  await app.press(action("resume"));
  await app.ends("won");
  assert.deepEqual(await app.run(async () => (await import("/shell/settings.js")).setting("learnt")), {});
});

quickTest("a friend's puzzle that New replaces before its first move is kept on the shelf", async (app) => {
  await app.dropFile(PUZZLE);
  await app.press(action("play-received"));
  await app.see("[data-cell][aria-label]");
  await app.deal();
  await app.read(".note", /kept on the shelf/);
  await app.use("shelf");
  await app.read(".shelved", /A puzzle from a friend/);
});

quickTest("a puzzle that is cut short is named, with the cause", async (app) => {
  const file = join(scratchFolder(), "gift.quintet");
  writeFileSync(file, readFileSync(PUZZLE).subarray(0, 900));
  await app.dropFile(file);
  await app.read("dialog", /gift\.quintet.*This puzzle is damaged/);
});

quickTest("where there is a share sheet, a puzzle goes out through it, once, and a refusal is shown", async (app) => {
  await app.open("swap");
  await app.run(async () => {
    const { loadSettings } = await import("/shell/settings.js");
    const { core } = window.__TAURI__;
    const { invoke } = core;
    loadSettings({ ...(await invoke("startup", {})), hasShareSheet: true });
    window.shared = [];
    core.invoke = (command, args) => {
      if (command !== "send_puzzle" || args.options.message.length > 500) return invoke(command, args);
      return new Promise((resolve) => window.shared.push({ args, resolve }));
    };
  });
  await app.use("share");
  await app.press(action("send"));
  await app.type("textarea:not([readonly])", "x".repeat(501));
  await app.press(action("share-file"));
  await app.read(".problem", /at most 500 characters/);
  await app.type("textarea", "Hello");
  await app.pressTwice(action("share-file"));
  await until(() => app.run(() => window.shared.length), "the share sheet");
  const sent = await app.run(() => window.shared.map(({ args }) => args.options));
  assert.deepEqual(sent, [
    { to: "", from: "", message: "Hello", hidesPicture: false, withResult: false, withProgress: false },
  ]);
  await app.run(() => window.shared[0].resolve(true));
  await app.seeNo("dialog");
});

quickTest("a dropped folder's photos are cut as shown, follow one another, and are marked once solved", async (app) => {
  const folder = join(scratchFolder(), "Holiday");
  mkdirSync(join(folder, "day 2"), { recursive: true });
  await app.dropFile(folder);
  await app.read("dialog", /Holiday.*no pictures in this folder/);
  await app.press(action("close"));
  await app.seeNo("dialog");
  cpSync(join(PICTURES, "pika.jpg"), join(folder, "a pika.jpg"));
  cpSync(join(PICTURES, "crab.jpg"), join(folder, "day 2/crab.jpg"));
  cpSync(join(PICTURES, "CREDITS.tsv"), join(folder, "notes.txt"));
  await app.dropFile(folder);
  await app.read(".bar", /Holiday0 of 2 done/);
  await app.read(".toasts", /Left out \(1\): notes\.txt/);
  await app.press(".toast--plain button");
  await app.seeNo(".toast");
  await app.read(".gallery", /^a pikacrab$/);
  const [pika, crab] = await app.attributes(".thumbnail", "data-picture");

  await app.press(".thumbnail");
  await app.press(action("play-swap"));
  await app.press('input[value="3"]');
  await app.see('.preview[viewBox="0 0 3 3"]');
  await app.press(action("deal"));
  await app.see("[data-cell][aria-label]");
  assert.equal(await app.count("[data-cell]"), 9);
  await solveSwap(app);
  await app.change(() => app.press(action("next")));
  assert.equal(await pictureOf(app), crab);
  await app.use("new");
  await app.press(action("library"));
  await app.read(".album", /Holiday1 of 2 done/);
  await app.press(".album");
  await app.see(`[data-picture="${pika}"] .thumbnail__solved`);
  assert.equal(await app.count(".thumbnail__solved"), 1);
});
