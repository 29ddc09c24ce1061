import assert from "node:assert/strict";
import { phoneTest } from "../support/phone.js";
import { action } from "../support/player.js";
import { askOn, dealOn, playOn } from "../support/rust.js";
import { byClicks, followFlyingHint, SHORT_FLYING_GAME } from "../support/solvers.js";

const FLYING = { game: "flying", slot: "main" };

/** Plays turns of the short game behind the page's back. */
async function playTurns(app, turns) {
  for (const [from, to, capture] of turns) {
    await playOn(app.bridge, FLYING, { slide: { from, to } });
    if (capture !== undefined) await playOn(app.bridge, FLYING, { capture });
  }
}

phoneTest("a capture is marked and said, the counts follow the list, and Resign asks who", async (app) => {
  await dealOn(app, FLYING, { level: null, names: { white: "<b>Ana", black: "Bo" } });
  await playTurns(app, SHORT_FLYING_GAME.slice(0, SHORT_FLYING_GAME.findIndex((turn) => turn.length === 3) + 1));
  await app.open("flying");
  await app.read(".note", /(<b>Ana|Bo) slid \w\d to \w\d and (clipped \w\d|carried \w\d and \w\d)\./);
  await app.see(".stone--turned");
  await app.see(".flying__capture");
  assert.notEqual(await app.figure("White"), "5");
  await app.use("turns");
  await app.press(action("first-position"));
  await app.figureIs("White", 5);
  await app.press(action("present"));

  await app.use("resign");
  await app.press(action("resign-white"));
  await app.read(".note", /Bo wins!<b>Ana resigned/);
  await app.home();
  await app.press(action("records"));
  await app.read(".overview", /Bo won/);
});

phoneTest("a review marks the turn that lost, shows why, and lets it be tried again", async (app) => {
  await dealOn(app, FLYING, { level: null });
  await playTurns(app, SHORT_FLYING_GAME);
  await app.open("flying");
  await app.press(action("review"));
  await app.read(".note", /marked\. Next mark/);
  await app.see(".standing-graph [data-rule]:not([data-rule='now'])");
  await app.press(action("next-moment"));
  await app.see('[data-arrow="good"]');
  const board = await app.labels();
  await app.press(action("why"));
  await app.see('[data-arrow="line"]');
  await app.press(action("retry-here"));
  await app.read(".note", /to move/);
  assert.deepEqual(await app.labels(), board);
});

phoneTest("a game's result suggests the next level", async (app) => {
  await app.open("flying");
  await app.deal('input[value="4"]');
  await app.change(() => byClicks(app)(22, 17));
  await app.see(`${action("resign")}:not([aria-disabled])`);
  await app.use("resign");
  await app.press(action("resign-now"));
  await app.read(".note", /Level 3 should be an even match/);
  await app.press(action("next"));
  await app.read(".bar", /Level 3/);
});

phoneTest("analysis takes a pasted game or a position, and shows the best turns", async (app) => {
  await app.open("flying");
  await app.use("analysis");
  await app.read(".bar", /Analysis/);
  await app.use("game-text");
  await app.type("textarea", "1. c1-c3 c5-c1");
  await app.press(action("load-game"));
  await app.read(".problem", /Move 1, from c5, is not legal/);
  await app.type("textarea", "１. Ｃ1–c3 a5 a4");
  await app.press(action("load-game"));
  await app.seeNo("dialog");
  await app.use("turns");
  await app.read(".note", /c1.c3.*a5.a4/);
  await app.use("turns");
  await app.read(".note", /White to move1\..*2\..*3\./);
  await app.use("turns");
  await app.press(action("first-position"));
  await app.seeNo("[data-arrow]");
  await app.use("turns");
  await app.use("set-up");
  await app.press('[data-point="0"]');
  await app.see(`${action("load-game")}:disabled`);
  await app.press('[data-point="1"]');
  await app.press(action("load-game"));
  await app.figureIs("White", 6);
});

phoneTest("a challenge resumes where it was left, a defence is held, and the rating picks the next", async (app) => {
  await app.open("flying");
  await app.use("challenges");
  await app.press('input[value="2"]');
  await app.press(action("challenge-9"));
  await app.read(".note", /Win in 2/);
  await followFlyingHint(app);
  await app.use("challenges");
  await app.press(action("continue"));
  await app.seeNo("dialog");
  await app.read(".note", /One turn left/);
  await app.use("challenges");
  await app.press('input[value="null"]');
  await app.press(action("challenge-401"));
  await app.read(".note", /only turn that does not lose/);
  await followFlyingHint(app);
  await app.read(".note", /Every other turn loses/);
  const { nextChallenge } = await app.call("flying_coaching");
  await app.press(action("next"));
  await app.read(".bar", new RegExp(`Challenge ${nextChallenge}$|Challenge ${nextChallenge}\\D`));
});

phoneTest("a learner is warned before a turn that loses, and can play it anyway", async (app) => {
  const challenges = await app.call("flying_challenges");
  const { board } = challenges.find(({ turns }) => turns === null);
  const { view } = await dealOn(app, FLYING, {}, { from: `${board} W` });
  const slides = view.targets.flatMap((targets, from) => targets.map((to) => ({ from, to })));
  while ((await askOn(app, FLYING, "risk", slides[0])) !== "loses") slides.shift();
  await app.call("set_setting", { key: "flyingWarns", value: true });
  await app.relaunch();
  await app.open("flying");
  await byClicks(app)(slides[0].from, slides[0].to);
  await app.read(".note", /loses by force/);
  await app.change(() => app.press(action("anyway")));
});

phoneTest("a warning that has not spoken is no help", async (app) => {
  await dealOn(app, FLYING, { level: null });
  await app.call("set_setting", { key: "flyingWarns", value: true });
  await app.relaunch();
  await app.open("flying");
  await app.change(() => byClicks(app)(22, 17));
  await app.read(".note", /Black to move/);
  assert.equal((await app.call("open_game", { seat: FLYING })).status.assisted, false);
});

phoneTest("a shelved challenge resumes beside the real game, which stays on its seat", async (app) => {
  const { id } = await dealOn(app, FLYING, { level: null });
  await playTurns(app, SHORT_FLYING_GAME.slice(0, 2));
  await app.open("flying");
  const pick = async (turns, challenge) => {
    await app.use("challenges");
    await app.press(`input[value="${turns}"]`);
    await app.press(action(`challenge-${challenge}`));
    await app.read(".bar", new RegExp(`Challenge ${challenge}`));
  };
  await pick(2, 9);
  await followFlyingHint(app);
  await pick(null, 401);
  await pick(2, 9);
  await app.read(".note", /One turn left/);
  assert.match(app.page.url(), /flying\/practice$/);
  assert.equal((await app.call("open_game", { seat: FLYING })).id, id);
  assert.deepEqual(await app.call("list_shelf"), []);
});

phoneTest("Face to face takes effect while its sheet is open", async (app) => {
  await dealOn(app, FLYING, { level: null });
  await app.open("flying");
  await app.use("preferences");
  await app.press('[data-setting="faceToFace"]');
  await app.see(".flying--facing");
  await app.press(action("close"));
  await app.seeNo("dialog");
});
