// A button does what it says, or looks disabled; and nothing is given up in silence.

import assert from "node:assert/strict";
import { join } from "node:path";
import { phoneTest, QUICK } from "../support/phone.js";
import { action, cell } from "../support/player.js";
import { dealOn } from "../support/rust.js";
import { byClicks, followFlyingHint, SHORT_FLYING_GAME, solveChroma, solveSwap } from "../support/solvers.js";
import { PICTURES, until } from "../support/system.js";

const quickTest = (name, body) => phoneTest(name, body, QUICK);
const gameOf = (app, game) => app.call("open_game", { seat: { game, slot: "main" } });
const disabled = (name) => `${action(name)}[aria-disabled]`;

quickTest("two taps on Next round do not press Begin, and N after a solved round deals the next", async (app) => {
  await app.open("chroma");
  await app.see(disabled("hint"));
  await solveChroma(app);
  const next = await app.centreOf(action("next"));
  await app.pressTwice(action("next"), async () => {
    await app.read(".bar", /Round 2/);
    // Wherever the layout has put it, Begin is now under the finger.
    await app.run(
      ({ x, y }) =>
        Object.assign(document.querySelector(".note").style, {
          position: "fixed",
          left: `${x - 40}px`,
          top: `${y - 30}px`,
          width: "80px",
        }),
      next,
    );
  });
  assert.equal((await gameOf(app, "chroma")).status.played, 0);
  await solveChroma(app);
  await app.keys("n");
  await app.read(".bar", /Round 3/);
});

quickTest("Reset on a friend's Chroma board is the same board", async (app) => {
  const seat = { game: "chroma", slot: "practice" };
  await dealOn(app, seat, { free: { width: 5, height: 5, pattern: "border" } });
  await app.call("play_code", { text: await app.call("puzzle_code", { seat }) });
  await app.open("chroma");
  const { setup } = await gameOf(app, "chroma");
  await solveChroma(app);
  await app.use("restart");
  await app.change(() => app.press(action("begin")));
  await app.see("[data-movable]");
  assert.deepEqual((await gameOf(app, "chroma")).setup, setup);
});

quickTest(
  "a tool that gives something away marks the game, and the first to do so says what that means",
  async (app) => {
    for (const [game, name, assists] of [
      ["slide", "rewind", true],
      ["chroma", "count", true],
      ["chroma", "peek", true],
      ["swap", "peek", false],
    ]) {
      await dealOn(app, { game, slot: "main" });
      await app.open(game);
      if (game === "chroma") await app.change(() => app.press(action("begin")));
      await app.use(name);
      await app.see(assists ? ".frame__tag:not([hidden])" : ".board--peeking");
      assert.equal((await gameOf(app, game)).status.assisted, assists, name);
      if (name === "rewind") await app.read(".note__aside", /counts as played with help/);
      else assert.equal(await app.count(".note__aside"), 0, name);
      await app.home();
    }
    await app.open("mines");
    await app.change(() => app.press(cell(55)));
    await app.change(() => app.press(action("undo")));
    await app.read(".note", /counts as played with help/);
  },
);

quickTest("a hint lets go of a picked tile, and ends a peek", async (app) => {
  await app.open("swap");
  await app.press(cell(9));
  await app.press(action("peek"));
  await app.see(".board--peeking");
  await app.press(action("hint"));
  await app.see("[data-pointed]");
  assert.equal(
    await app.count('.board--peeking, [aria-selected="true"], [data-action="peek"][aria-pressed="true"]'),
    0,
  );
});

quickTest("the start sheet does not offer a photo that has been deleted", async (app) => {
  await app.dropFile(join(PICTURES, "otter.jpg"));
  await app.playPicture("swap");
  const id = (await gameOf(app, "swap")).setup.artwork.picture;
  await app.call("set_photos_deleted", { ids: [id], deleted: true });
  await app.use("new");
  await app.see('input[value="random"]:checked');
  assert.equal(await app.count(`input[value="${id}"]`), 0);
});

quickTest("undoing a deal brings back its options, also after more deals and a launch", async (app) => {
  await app.open("swap");
  await app.change(() => byClicks(app)(0, 1));
  await app.deal('input[value="6"]');
  await app.deal('input[value="3"]');
  await until(async () => (await app.call("startup")).settings["options.swap"]?.width === 3, "the options to be saved");
  await app.relaunch();
  await app.see("[data-cell][aria-label]");
  await app.change(() => app.press(action("undo")));
  await app.change(() => app.keys("n"));
  assert.equal(await app.count("[data-cell]"), 16);
});

quickTest("Resign looks disabled during a capture, and Play a game does not open a finished one", async (app) => {
  await app.open("flying");
  await app.deal('input[value="null"]');
  for (const [from, to, capture] of SHORT_FLYING_GAME) {
    await app.change(() => byClicks(app)(from, to));
    if (capture === undefined) continue;
    await app.see(disabled("resign"));
    await app.change(() => app.press(cell(capture)));
    await app.seeNo(disabled("resign"));
  }
  await app.ends("won");
  await app.run(async () => (await import("/games/flying/practice.js")).startPractice({ lesson: "squeeze" }));
  await followFlyingHint(app);
  await app.press(action("next"));
  await app.see(`${action("new")}:not([hidden])`);
  await app.seeNo("[data-outcome]");
  assert.equal((await app.statusOf("flying")).played, 0);
});

quickTest("a daily is named by its date, in its replay too, and leads to the dailies after a launch", async (app) => {
  await app.run(async () => (await import("/shell/router.js")).navigate("play/chroma/daily/20000"));
  await app.read(".bar", /Daily · .*October/);
  await solveChroma(app);
  await app.relaunch();
  await app.press(action("next"));
  await app.read(".daily__puzzles", /October 4/);
  await app.home();
  await app.press(action("records"));
  await app.press(action("replay"));
  await app.read(".bar", /Replay · Daily · .*October/);
});

quickTest("a first picture is a bold one, and a tip goes once it is not needed", async (app) => {
  await app.open("swap");
  assert.equal((await gameOf(app, "swap")).setup.artwork.picture, "giraffe");
  await app.read(".note", /Pick two tiles/);
  await solveSwap(app);
  await app.read(".note", /^Congratulations!Solved in \d+ moves, the fewest possible\.Next picture$/);
  await app.change(() => app.press(action("next")));
  await app.read(".note", /^$/);
});

quickTest("the size of text is set by its buttons and by Ctrl with plus, minus and 0, and is kept", async (app) => {
  const sizeIs = (percent) => app.see(`html[style*="font-size: ${percent}%"]`);
  await app.press(action("settings"));
  await app.press(action("text-larger"));
  await app.keys("Control+=");
  await app.read(".stepper__value", /130%/);
  await until(async () => (await app.call("startup")).settings.textSize === 130, "the size to be saved");
  await app.relaunch();
  await sizeIs(130);
  await app.keys("Control+-");
  await sizeIs(115);
  await app.keys("Control+0");
  await sizeIs(100);
});

phoneTest(
  "a notice covers no button",
  async (app) => {
    await app.dropFile(join(PICTURES, "otter.jpg"));
    await app.press(action("delete"));
    await app.see(action("undelete"));
    const gap = () =>
      document.querySelector(".toast").getBoundingClientRect().top -
      document.querySelector(".screen").getBoundingClientRect().bottom;
    assert.ok((await app.run(gap)) >= 0);
  },
  { width: 320, height: 568, ...QUICK },
);

quickTest("Back from a game that was dealt in the library leads home, however often that was done", async (app) => {
  await app.open("swap");
  for (let visit = 0; visit < 3; visit++) {
    await app.use("new");
    await app.press(action("library"));
    await app.press(".thumbnail");
    await app.playPicture("swap");
  }
  await app.run(() => history.back());
  await app.see("[data-game]");
});

phoneTest("a message's button stays while it looks the same, and runs the newest handler", async (app) => {
  const pressed = await app.run(async () => {
    const { Message } = await import("/play/message.js");
    const message = new Message();
    const ran = [];
    const offer = (turn) => {
      message.show({ actions: [{ id: "anyway", label: "Play it anyway", run: () => ran.push(turn) }] });
      return message.element.querySelector("button");
    };
    const [first, second] = [offer("an old turn"), offer("the new turn")];
    second.click();
    return { isSame: first === second, ran };
  });
  assert.deepEqual(pressed, { isSame: true, ran: ["the new turn"] });
});
