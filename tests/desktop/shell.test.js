import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { desktopTest } from "../support/desktop.js";
import { appEnvironment, showsCards } from "../support/display.js";
import { GAMES } from "../support/games.js";
import { action, cell } from "../support/player.js";
import { byClicks } from "../support/solvers.js";
import { built, scratchFolder, start, until } from "../support/system.js";

const FIRST_MOVES = {
  slide: GAMES.slide.firstMove,
  swap: (app) => byClicks(app)(0, 1),
  mines: (app) => app.press(cell(0)),
  flying: async (app) => {
    await byClicks(app)(22, 12);
    await app.see('[data-action="undo"]:not([aria-disabled])');
  },
  chroma: async (app) => {
    await app.change(() => app.press(action("begin")));
    await app.change(() => byClicks(app)(6, 7));
  },
};

desktopTest("every game undoes, redoes, and resumes with its history after a kill", async (app) => {
  const left = {};
  for (const [game, move] of Object.entries(FIRST_MOVES)) {
    await app.open(game);
    await app.change(() => move(app));
    await app.seeNo('[data-action="hint"][aria-disabled]');
    const after = await app.labels();
    await app.change(() => app.press(action("undo")));
    left[game] = { after, before: await app.labels() };
    await app.change(() => app.use("redo"));
    assert.deepEqual(await app.labels(), after, game);
    if (game !== "chroma") await app.home();
  }
  await app.relaunch();
  for (const [game, { before, after }] of Object.entries(left)) {
    await app.open(game);
    assert.deepEqual(await app.labels(), after, game);
    await app.change(() => app.keys("Control+z"));
    assert.deepEqual(await app.labels(), before, game);
    await app.home();
  }
});

desktopTest("moves and hints meant for the old board do not reach the game that replaces it", async (app) => {
  const seat = { game: "slide", slot: "main" };
  /** Types within one task, so that every key falls before Rust's first answer. */
  const typeAtOnce = async (first) => {
    for (const init of [first, ...["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft", "h"].map((key) => ({ key }))])
      document.body.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));
    await (await import("/play/session.js")).settled();
  };
  const progress = async () => {
    const { moves, assisted } = (await app.call("open_game", { seat })).status;
    return { moves, assisted };
  };
  await app.open("slide");
  await app.change(() => FIRST_MOVES.slide(app));
  const before = await progress();
  await app.change(() => app.run(typeAtOnce, { key: "n" }));
  assert.deepEqual(await progress(), { moves: 0, assisted: false });
  await app.keys("Shift");
  await app.seeNo(".slide--watching");
  await app.change(() => app.run(typeAtOnce, { key: "z", ctrlKey: true }));
  assert.deepEqual(await progress(), before);
});

desktopTest("the clock starts with the first move and keeps its reading", async (app) => {
  await app.open("swap");
  await app.figureIs("Time", "0:00");
  await app.change(() => byClicks(app)(0, 1));
  await app.read(".figures", /0:0[2-9]|0:[1-5]/);
  await app.change(() => byClicks(app)(2, 3));
  await app.relaunch();
  await app.open("swap");
  assert.ok((await app.figure("Time")) >= "0:02");
});

desktopTest("the page can neither leave the app, run inline script, nor reach a plugin", async (app) => {
  await app.run(() => Object.assign(location, { href: "about:blank" }) && null);
  await app.open("swap");
  const refusal = await app.run(() =>
    window.__TAURI__.core.invoke("plugin:fs|read_dir", { path: "." }).then(() => "allowed", String),
  );
  assert.match(refusal, /not allowed/);
  await app.run(() =>
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" })),
  );
  assert.equal(await app.run(() => window.ran), null);
  assert.match(
    await app.run(() => new Promise((resolve) => setTimeout(() => resolve(scriptErrors.pop())))),
    /script-src/,
  );
});

desktopTest("the window can be photographed", async (app) => {
  // The first pictures may be of the empty window. One that never comes must not hold up the suite.
  const photograph = () => Promise.race([app.driver.takeScreenshot(), sleep(5000, "", { ref: false })]);
  await until(async () => (await photograph()).length > 10_000, "a screenshot of the welcome screen");
});

test("with no driver, as a player starts it, the welcome screen is drawn", async () => {
  await until(async () => !(await showsCards()), "an empty display");
  const app = start(process.env.QUINTET_BINARY ?? built("quintet"), [], { env: await appEnvironment(scratchFolder()) });
  await until(showsCards, "the welcome screen");
  await app.stop();
});

desktopTest("an animation that ends or is cancelled lets go of its element and its timeline", async (app) => {
  await app.run(async () => {
    const { animateAlways } = await import("/shell/appearance.js");
    window.played = [50, 1e6].map((duration) => animateAlways(document.body, { opacity: [0.5, 1] }, { duration }));
    window.played[1].cancel();
  });
  const haveLetGo = () => window.played.every(({ effect, timeline }) => effect === null && timeline === null);
  await until(() => app.run(haveLetGo), "the animations to let go");
});
