// What holds in every game. A new game is taken through all of it once it has an entry in support/games.js.

import assert from "node:assert/strict";
import { KINDS } from "../../ui/games/list.js";
import { GAMES } from "../support/games.js";
import { layoutFaults } from "../support/inspect.js";
import { phoneTest } from "../support/phone.js";
import { action, opener } from "../support/player.js";
import { dealOn } from "../support/rust.js";
import { slideKeys, slideSolution } from "../support/solvers.js";
import { until } from "../support/system.js";

const WITH_MOTION = { deviceScaleFactor: 1 };
const SHEETS = ["help", "share", "new"];

const systemBack = (app) => app.run(() => history.back());

/** Asserts that nothing moves, however much time passes on the page's clock. */
async function assertStandsStill(app, game) {
  await until(async () => !(await app.clockRuns(game)), "the clock to stop");
  await app.see(".frame--covered");
  await app.run(async () => (await import("/play/session.js")).settled());
  const before = await app.statusOf(game);
  for (let second = 0; second < 4; second++) {
    await app.page.clock.runFor(1000);
    await app.run(async () => (await import("/play/session.js")).settled());
  }
  assert.deepEqual(await app.statusOf(game), before);
  return before;
}

phoneTest("the key that skips Slide's shuffle moves nothing, and the very next one does", async (app) => {
  await app.holdShuffle();
  await app.open("slide");
  await app.see(".slide--watching");
  const { view } = await app.call("open_game", { seat: { game: "slide", slot: "main" } });
  const [arrow] = slideKeys(slideSolution(view.tiles), view.tiles.indexOf(0));
  await app.run(async (arrow) => {
    const press = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    press(arrow);
    // No timer can run between these.
    for (let turn = 0; turn < 10; turn++) await null;
    press(arrow);
  }, arrow);
  await app.figureIs("Moves", 1);
});

phoneTest("the clock does not go back to the last move at a hint", async (app) => {
  await app.open("mines");
  await GAMES.mines.firstMove(app);
  await app.press(action("hint"));
  await app.see("[data-mark]");
  await until(async () => (await app.figure("Time")) >= "0:02", "the clock to run");
  for (const name of ["hint", "odds"]) {
    await app.use(name);
    await app.run(async () => (await import("/play/session.js")).settled());
    assert.ok((await app.figure("Time")) >= "0:02", name);
  }
});

phoneTest("a game that is killed while it is paused comes back paused", async (app) => {
  await app.open("swap");
  await GAMES.swap.firstMove(app);
  await app.press(action("pause-game"));
  await until(async () => (await app.call("startup")).settings.pausedGame, "the pause to be kept");
  await app.relaunch();
  await app.see(".frame--paused");
  await until(async () => !(await app.clockRuns("swap")), "the clock to stand");
  await app.press(action("resume-game"));
  await until(() => app.clockRuns("swap"), "the clock to run again");
});

for (const game of KINDS) {
  const { firstMove, setInMotion } = GAMES[game];

  phoneTest(
    `${game}: a second tap is harmless`,
    async (app) => {
      await app.pressTwice(opener(game));
      await app.see("[data-cell][aria-label]");
      assert.equal((await app.statusOf(game)).played, 0);
      await firstMove(app);
      const { played } = await app.statusOf(game);
      for (const name of ["more", "new"]) {
        await app.pressTwice(action(name));
        await app.see("dialog");
        assert.equal(await app.count("dialog"), 1, name);
        await app.pressTwice(action("close"));
        await app.seeNo("dialog");
      }
      assert.equal((await app.statusOf(game)).played, played);

      const { id } = await app.call("open_game", { seat: { game, slot: "main" } });
      await app.use("new");
      await app.pressTwice(action("deal"));
      await app.seeNo("dialog");
      const dealt = await app.call("open_game", { seat: { game, slot: "main" } });
      assert.deepEqual([dealt.id, dealt.status.played], [id + 1, 0]);
      await app.pressTwice(action("home"));
      await app.see("[data-game]");
      assert.equal(await app.run(() => history.state?.depth ?? 0), 0);
    },
    WITH_MOTION,
  );

  phoneTest(
    `${game}: Back goes up one step at a time, and the focus always has a place`,
    async (app) => {
      await app.open(game);
      await app.see("h1:focus");
      await firstMove(app);
      const board = await app.labels();
      for (const name of SHEETS) {
        await app.use(name);
        await app.see("dialog :focus");
        await systemBack(app);
        await app.seeNo("dialog");
        await app.see(".frame :focus");
      }
      await app.use("shelf");
      await app.see(".shelf h1:focus");
      await systemBack(app);
      await app.see(`${action("more")}:focus`);

      await app.use("focus");
      await app.see('[data-layout^="bare"] [data-cell]:focus');
      assert.equal(
        await app.run(() =>
          [...document.querySelectorAll(".bar .button, .frame__actions, .figures")].some((part) => part.offsetParent),
        ),
        false,
      );
      await systemBack(app);
      await app.seeNo('[data-layout^="bare"]');
      assert.deepEqual(await app.labels(), board);
      await systemBack(app);
      await app.see(`${opener(game)}:focus`);
    },
    WITH_MOTION,
  );

  phoneTest(
    `${game}: what is covered stands still, and goes on afterwards`,
    async (app) => {
      await app.page.clock.install();
      // Show me would finish a newcomer's board before it is covered.
      if (game === "slide") await dealOn(app, { game, slot: "main" }, { mode: { ramp: 4 } });
      await app.open(game);
      await firstMove(app);
      const setHidden = (hidden) => {
        Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      };
      const covers = [
        ...SHEETS.map((name) => [() => app.use(name), () => app.press(action("close"))]),
        [() => app.use("pause-game"), () => app.press(action("resume-game"))],
        [() => app.run(setHidden, true), () => app.run(setHidden, false)],
      ];
      for (const [cover, uncover] of covers) {
        await app.see(`${action("hint")}:not([aria-disabled])`);
        await setInMotion?.(app);
        await cover();
        const covered = await assertStandsStill(app, game);
        await uncover();
        await app.seeNo(".frame--covered");
        await until(() => app.clockRuns(game), "the clock to run again");
        const hasMoreToDo = covered.computerToMove || (await app.count(action("stop")));
        if (hasMoreToDo) await until(async () => (await app.statusOf(game)).played > covered.played, "play to go on");
        // Back to the start, so that the game is not won before every cover has had its turn.
        if (!setInMotion) continue;
        await app.keys("r");
        await until(async () => (await app.statusOf(game)).played === 0, "the restart");
        await app.seeNo(action("stop"));
        await app.settle();
        await firstMove(app);
      }
    },
    WITH_MOTION,
  );

  phoneTest(
    `${game}: a hint says that it was help, and its message covers nothing`,
    async (app) => {
      await app.open(game);
      await firstMove(app);
      await app.press(action("hint"));
      await app.see(".frame__tag:not([hidden])");
      await app.see(".note__text");
      await app.see(".note__aside");
      await app.settle();
      assert.deepEqual(await app.run(layoutFaults), []);
      await app.use("help");
      await app.see(".sheet__body > .help__goal:first-child");
    },
    WITH_MOTION,
  );
}
