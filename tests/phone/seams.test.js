// Where the app meets the system: its file dialogs, its sound and its haptics, each against a stand-in.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { byClicks, solveSwap } from "../support/solvers.js";
import { PICTURES, until } from "../support/system.js";

/** Runs in the page. Each of these commands is noted in `asked`, and waits there for the test to answer it. */
function standInFor(...commands) {
  const { core } = window.__TAURI__;
  const { invoke } = core;
  window.asked = [];
  core.invoke = (command, args) => {
    if (!commands.includes(command)) return invoke(command, args);
    return new Promise((resolve, reject) => window.asked.push({ args, resolve, reject }));
  };
}

const asked = (app) => app.run(() => window.asked.map(({ args }) => args));
const answer = (app, reply) => app.run((reply) => window.asked.at(-1).resolve(reply), reply);
const refuse = (app, error) => app.run((error) => window.asked.at(-1).reject(error), error);

/** Presses a button, and waits for the dialog that it opens. */
async function openDialog(app, name) {
  const before = (await asked(app)).length;
  await app.press(action(name));
  await until(async () => (await asked(app)).length > before, `the dialog of ${name}`);
}

/** Ends the picker with these files, which go through the real importer. One that is no JPEG holds its own name. */
async function pick(app, ...names) {
  const report = {
    total: names.length,
    added: [],
    known: [],
    puzzles: [],
    failures: [],
    sharpened: 0,
    album: null,
    left: [],
  };
  for (const name of names) {
    const bytes = name.endsWith(".jpg") ? readFileSync(join(PICTURES, name)) : Buffer.from(name.repeat(9));
    const file = { name, size: bytes.length, base64: bytes.toString("base64") };
    const result = await app.bridge.call("import_sent", { file });
    for (const list of ["added", "known", "failures"]) report[list].push(...result[list]);
  }
  await answer(app, report);
}

async function openPicker(app) {
  await app.run(standInFor, "pick_photos");
  await app.press(action("library"));
  await openDialog(app, "add-photo");
}

async function changeSetting(app, key) {
  await app.press(action("settings"));
  await app.press(`[data-setting="${key}"] input`);
  await app.home();
}

phoneTest("a cancelled picker says nothing, and opens again for one photo", async (app) => {
  await openPicker(app);
  await pick(app);
  await app.seeNo(".import");
  assert.equal(await app.count("dialog, .toast"), 0);
  await openDialog(app, "add-photo");
  await pick(app, "otter.jpg");
  await app.read("dialog h2", /^otter$/);
});

phoneTest("several picked files are counted, and those that fail are named", async (app) => {
  await openPicker(app);
  await pick(app, "otter.jpg", "pika.jpg");
  await app.read("#toasts", /Added 2 photos/);
  await app.read(".gallery", /^pikaotter$/);
  assert.equal(await app.count("dialog"), 0);
  await openDialog(app, "add-photo");
  await pick(app, "crab.jpg", "pika.jpg", "notes.txt");
  await app.read("dialog", /1 file was not added.*Added 1 photo\. 1 photo was here already\..*notes\.txt/);
});

phoneTest("a picker that fails says so, and opens again", async (app) => {
  app.expectErrors("internal");
  await openPicker(app);
  await refuse(app, { code: "internal", detail: "no portal" });
  await app.read("#toasts", /no portal/);
  await app.press(".toast button");
  await openDialog(app, "add-photo");
});

phoneTest("no second picker opens over the first, even from a library that was opened anew", async (app) => {
  await openPicker(app);
  await app.press(action("add-photo"));
  await app.home();
  await app.press(action("library"));
  await app.press(action("add-photo"));
  await pick(app, "otter.jpg");
  await app.read("dialog h2", /^otter$/);
  assert.deepEqual(await asked(app), [{ title: "Add photo" }]);
});

phoneTest("saving a backup opens one dialog, is silent if cancelled, and tells of failure and success", async (app) => {
  app.expectErrors("backupNotSaved");
  await app.run(standInFor, "save_backup");
  await app.press(action("settings"));
  await openDialog(app, "backup");
  await app.press(action("backup"));
  await answer(app, false);
  await app.seeNo("[aria-busy]");
  const [{ fileName }, ...others] = await asked(app);
  assert.match(fileName, /^Quintet \d{4}-\d\d-\d\d\.zip$/);
  assert.deepEqual([others, await app.count(".toast")], [[], 0]);

  await openDialog(app, "backup");
  await refuse(app, { code: "backupNotSaved", detail: "unplugged" });
  await app.read("#toasts", /unplugged/);
  await openDialog(app, "backup");
  await answer(app, true);
  await app.read("#toasts", /The backup has been saved/);
});

phoneTest("restoring opens one dialog, and its sheet stays until a backup has been taken", async (app) => {
  app.expectErrors("notABackup");
  await app.run(standInFor, "restore_backup");
  await app.press(action("settings"));
  await app.press(action("restore"));
  await openDialog(app, "choose-backup");
  await app.press(action("choose-backup"));
  await answer(app, null);
  await app.seeNo("[aria-busy]");
  assert.deepEqual([await app.count("dialog"), await app.count(".toast")], [1, 0]);

  await openDialog(app, "choose-backup");
  await refuse(app, { code: "notABackup" });
  await app.read("dialog", /not a Quintet backup/);
  await app.press('input[value="replace"]');
  await openDialog(app, "choose-backup");
  await answer(app, { undo: "1", gaps: { photos: [], isDataDamaged: false } });
  await app.seeNo("dialog");
  await app.read("#toasts", /has replaced everything/);
  const replaces = (await asked(app)).map(({ how }) => how === "replace");
  assert.deepEqual(replaces, [false, false, true]);
});

/** Runs in the page. An audio context that makes no sound, and notes in `heard` what it is asked for. */
function recordSound() {
  const heard = { contexts: 0, running: false, notes: [], musicLevel: 0 };
  window.heard = heard;
  window.AudioContext = class extends OfflineAudioContext {
    constructor() {
      super(2, 1, 44100);
      heard.contexts++;
    }
    get currentTime() {
      return performance.now() / 1000;
    }
    get state() {
      return heard.running ? "running" : "suspended";
    }
    async resume() {
      heard.running = true;
    }
    async suspend() {
      heard.running = false;
    }
  };
  OscillatorNode.prototype.start = function () {
    heard.notes.push(this.frequency.value);
  };
  OscillatorNode.prototype.stop = () => {};
  AudioParam.prototype.setTargetAtTime = (level) => {
    heard.musicLevel = level;
  };
}

/** Runs in the page. */
function setHidden(hidden) {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}

const heard = (app) => app.run(() => window.heard);
const musicPlays = (app) => until(() => app.run(() => heard.running && heard.musicLevel > 0), "music");
const musicFades = (app) => until(() => app.run(() => heard.musicLevel === 0), "the music to fade");
const soundSleeps = (app) => until(() => app.run(() => !heard.running), "the audio context to sleep");
const exchange = (app) => app.change(() => byClicks(app)(0, 1));

async function switchMusic(app) {
  await app.use("preferences");
  await app.press('[data-setting="music"] input');
  await app.press(action("close"));
  await app.seeNo("dialog");
}

async function beginChroma(app) {
  await app.open("chroma");
  await app.change(() => app.press(action("begin")));
}

phoneTest("effects are silent until they are turned on, and then mark a move and a win", async (app) => {
  await app.run(recordSound);
  await app.open("swap");
  await exchange(app);
  await app.home();
  await changeSetting(app, "sounds");
  assert.equal((await heard(app)).contexts, 0);

  await app.open("swap");
  await exchange(app);
  await until(async () => String((await heard(app)).notes) === "440", "one note");
  await solveSwap(app);
  await until(async () => String((await heard(app)).notes).endsWith("587,740,880,1175"), "the tune of a win");
  await soundSleeps(app);
  assert.equal((await heard(app)).contexts, 1);
});

phoneTest("the music begins with Chroma, and follows its switch, the background and leaving", async (app) => {
  await app.run(recordSound);
  await app.open("chroma");
  assert.equal((await heard(app)).contexts, 0);
  await app.press(action("begin"));
  await musicPlays(app);
  assert.notEqual((await heard(app)).notes.length, 0);

  await switchMusic(app);
  await musicFades(app);
  await switchMusic(app);
  await musicPlays(app);
  await app.run(setHidden, true);
  await musicFades(app);
  await app.run(setHidden, false);
  await musicPlays(app);
  await app.home();
  await musicFades(app);
  await soundSleeps(app);
});

phoneTest("with music turned off, Chroma makes no audio context", async (app) => {
  await app.run(recordSound);
  await app.open("chroma");
  await switchMusic(app);
  await app.change(() => app.press(action("begin")));
  assert.equal((await heard(app)).contexts, 0);
});

phoneTest("games go on where there is no AudioContext at all", async (app) => {
  await app.run(() => delete window.AudioContext);
  await changeSetting(app, "sounds");
  await beginChroma(app);
  await app.home();
  await app.open("swap");
  await solveSwap(app);
});

phoneTest("each move gives a light tap and an ending a firm one", async (app) => {
  await app.run(standInFor, "haptic");
  await app.open("swap");
  await solveSwap(app);
  const taps = (await asked(app)).map(({ firm }) => (firm ? "firm" : "light"));
  assert.match(taps.join(" "), /^(light )+firm$/);
});

phoneTest("haptics follow their setting", async (app) => {
  await app.run(standInFor, "haptic");
  for (const taps of [[], [{ firm: false }]]) {
    await changeSetting(app, "haptics");
    await app.open("swap");
    await exchange(app);
    assert.deepEqual(await asked(app), taps);
    await app.home();
  }
});

phoneTest(
  "a device with a mouse gets no haptics",
  async (app) => {
    await app.run(standInFor, "haptic");
    await app.open("swap");
    await exchange(app);
    assert.deepEqual(await asked(app), []);
  },
  { hasTouch: false, isMobile: false },
);
