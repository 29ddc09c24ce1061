import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { desktopTest } from "../support/desktop.js";
import { readClipboard } from "../support/display.js";
import { action, cell } from "../support/player.js";
import {
  arrange,
  byClicks,
  byKeys,
  followMinesHint,
  keyOn,
  SHORT_FLYING_GAME,
  slideKeys,
  slideSolution,
  solveChroma,
  solveSwap,
  tileNumbers,
} from "../support/solvers.js";
import { PICTURES, until } from "../support/system.js";

async function tabTo(app, selector, ...keys) {
  await app.see(selector);
  await until(async () => (await app.count(`${selector}:focus`)) || app.keys("Tab"), `the focus to reach ${selector}`);
  assert.equal(await app.count(`${selector}:focus-visible`), 1);
  await app.keys(...(keys.length > 0 ? keys : ["Enter"]));
}

/** The list that drops down is the system's own, and out of WebDriver's reach. */
async function chooseLanguage(app, language) {
  await app.see("select");
  await app.run((value) => {
    Object.assign(document.querySelector("select"), { value }).dispatchEvent(new Event("change"));
  }, language);
  await app.see(`select:focus [value="${language}"][selected]`);
}

desktopTest("every game is finished by keyboard alone", async (app) => {
  const play = async (game, finish) => {
    await tabTo(app, `[data-game="${game}"]`);
    await app.see("[data-cell][aria-label]");
    await finish();
    await app.ends("won");
    const [title] = await app.read(".note__title", /.+/);
    await until(async () => (await app.text("#announcer")).includes(title), "the win to be announced");
    await tabTo(app, action("home"));
  };
  await play("slide", async () => {
    await app.keys("Shift");
    await app.seeNo(".slide--watching");
    const tiles = await tileNumbers(app);
    await app.keys(...slideKeys(slideSolution(tiles), tiles.indexOf(0)));
  });
  await play("swap", () => solveSwap(app, byKeys(app)));
  await play("mines", async () => {
    await app.change(() => keyOn(app, 55));
    const moves = { ask: () => app.keys("h"), open: (at) => keyOn(app, at), flag: (at) => keyOn(app, at, "f") };
    while (!(await app.outcome())) await followMinesHint(app, undefined, moves);
  });
  await play("flying", async () => {
    await tabTo(app, action("new"));
    await tabTo(app, 'input[value="1"]', ...Array(12).fill("ArrowRight"));
    await tabTo(app, action("deal"));
    await app.seeNo("dialog");
    for (const [from, to, capture] of SHORT_FLYING_GAME) {
      await app.change(() => byKeys(app)(from, to));
      if (capture !== undefined) await app.change(() => keyOn(app, capture));
    }
  });
  await play("chroma", async () => {
    const whole = await app.labels();
    await app.change(() => tabTo(app, action("begin")));
    await arrange(app, whole, byKeys(app));
  });
});

desktopTest(
  "a daily leaves the game in progress alone, starts a streak, and is replayed from the records",
  async (app) => {
    await app.open("chroma");
    await app.change(() => app.press(action("begin")));
    const inProgress = await app.labels();
    await app.home();
    await app.press(action("daily"));
    await app.press('[data-daily="chroma"]');
    await app.see(cell(41));
    await solveChroma(app);
    await app.press(action("next"));
    await app.read(".bar", /1-day streak/);
    await app.home();
    await app.open("chroma");
    assert.deepEqual(await app.labels(), inProgress);
    await app.home();
    await app.press(action("records"));
    await app.press('input[value="chroma"]');
    await app.seeNo(".overview");
    await app.read(".standing", /DailiesPlayed1Won1/);
    await app.press(action("replay"));
    await app.press(action("resume"));
    await until(async () => Number(await app.figure("Moves")) >= 2, "the replay to play");
  },
);

desktopTest("a copied code gives the same board, and a new game can be undone", async (app) => {
  await app.open("swap");
  const dealt = await app.labels();
  await app.use("share");
  await app.press(action("copy"));
  await until(async () => (await readClipboard())?.startsWith("QT"), "the code to be copied");
  await app.press(action("close"));
  await app.change(() => byClicks(app)(0, 1));
  const played = await app.labels();
  await app.change(() => app.keys("n"));
  await app.change(() => app.press(action("undo")));
  assert.deepEqual(await app.labels(), played);

  await app.home();
  await app.openCode();
  await app.type("textarea", "qt12 oops ");
  await app.press(action("play-code"));
  await app.read(".problem", /damaged or incomplete/);
  await app.type("textarea", `try ${(await readClipboard()).toLowerCase()} soon`);
  await app.press(action("play-code"));
  await app.see("[data-cell][aria-label]");
  assert.deepEqual(await app.labels(), dealt);
});

desktopTest("the board is covered and the clock stops while another window has the focus", async (app) => {
  await app.open("mines");
  await app.change(() => app.press(cell(55)));
  const other = await app.openOtherWindow("/");
  await app.see(".frame--covered");
  await until(async () => !(await app.clockRuns("mines")));
  await other.stop();
  await app.seeNo(".frame--covered");
  await until(() => app.clockRuns("mines"));
});

desktopTest("focus mode fills the screen with the board, and Escape leaves it", async (app) => {
  await app.open("swap");
  const size = () => app.run(() => String([innerWidth, innerHeight]));
  const [windowed, screen] = [await size(), await app.run(() => String([screen.width, screen.height]))];
  await app.use("focus");
  await until(async () => (await size()) === screen, "the full screen");
  await app.see('[data-layout^="bare"]');
  await app.keys("Escape");
  await until(async () => (await size()) === windowed, "the window");
  await app.see('[data-layout="sideways"]');
});

desktopTest("a backup merges, or replaces everything and brings its language, and there is a way back", async (app) => {
  const file = join(app.folder, "backup.zip");
  const addPhoto = async (name) => {
    await app.press(action("library"));
    await app.addPhoto(join(PICTURES, name));
    await app.press(action("close"));
    await app.home();
  };
  const photos = async () => {
    const own = (await app.call("list_pictures")).filter(({ credit }) => !credit);
    return own.map(({ name }) => name).sort();
  };
  await addPhoto("pika.jpg");
  await app.press(action("settings"));
  await chooseLanguage(app, "zh");
  await app.read(".bar", /设置/);
  await app.chooseFile(action("backup"), "保存备份", file);
  await app.read(".toast", /备份已保存/);
  assert.ok(existsSync(file));

  app.env.QUINTET_DATA_DIR = join(app.folder, "another");
  await app.relaunch();
  await addPhoto("otter.jpg");
  await app.press(action("settings"));
  await chooseLanguage(app, "en");
  await app.press(action("restore"));
  await app.chooseFile(action("choose-backup"), "Restore a backup", file);
  await app.see(action("undo-restore"));
  assert.deepEqual(await photos(), ["otter", "pika"]);
  await app.press(action("undo-restore"));
  await app.read(".toast", /earlier data is back/);
  assert.deepEqual(await photos(), ["otter"]);

  await app.press(action("restore"));
  await app.press('input[value="replace"]');
  await app.read("dialog", /will be gone/);
  await app.chooseFile(action("choose-backup"), "Restore a backup", file);
  await app.read(".bar", /设置/);
  await app.read(".toast", /已替换/);
  assert.deepEqual(await photos(), ["pika"]);

  await app.relaunch();
  await app.press(action("settings"));
  await app.press(action("go-back"));
  await app.read(".bar", /Settings/);
  await app.read(".toast", /earlier data is back/);
  const kept = (await app.call("list_earlier_data")).length;
  await app.press(action("discard"));
  await app.press(action("confirm-discard"));
  await app.seeNo("dialog");
  assert.equal((await app.call("list_earlier_data")).length, kept - 1);
  await app.home();
  await app.press(action("library"));
  await app.read(".gallery", /^otter$/);
});
