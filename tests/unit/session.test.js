import assert from "node:assert/strict";
import { test } from "node:test";
import { enqueue, Session } from "../../ui/play/session.js";
import { StandIn } from "../support/stand-in.js";

const SEAT = { game: "flying", slot: "main" };
const GAME_ID = 7;
const COMPUTER_DELAY = 420;

const status = (changes) => ({
  played: 0,
  elapsedMs: 0,
  clockRunning: true,
  computerToMove: false,
  assisted: false,
  ...changes,
});
const update = (revision, changes) => ({
  revision,
  view: `board ${revision}`,
  status: status(changes),
  redoWaitMs: null,
});
const pauseReply = (revision, changes) => ({ revision, ...status({ clockRunning: false, ...changes }) });

/** A test with a session at revision 1, a stand-in for Rust, and timers that only the test moves on. */
function sessionTest(name, body, { seat = SEAT, ...snapshot } = {}) {
  test(name, async ({ mock }) => {
    mock.timers.enable({ apis: ["setTimeout"] });
    const rust = new StandIn();
    const screen = new AbortController();
    const drawn = [];
    const messages = [];
    const session = new Session(seat, { id: GAME_ID, canUndoDeal: false, ...update(1), ...snapshot }, screen.signal, {
      changed: (cause) => drawn.push(cause),
      failed: ({ code }) => messages.push(code),
      working: (work) => work,
      uncovered: async () => {},
    });
    /** Lets time pass, and gives the commands that then wait. */
    const after = (millis) => {
      mock.timers.tick(millis);
      return rust.waiting();
    };
    /** Makes a move, and waits until the computer is asked for its own. */
    const reachComputer = async () => {
      session.play("a move");
      await rust.answer("play", update(2, { played: 1, computerToMove: true }));
      assert.deepEqual(await after(COMPUTER_DELAY), ["play_for_computer"]);
    };
    try {
      await body({ session, rust, screen, drawn, messages, after, reachComputer });
    } finally {
      screen.abort();
      await rust.drain();
    }
  });
}

sessionTest("steps go one at a time and in order, however late each reply", async ({ session, rust, drawn }) => {
  session.play("a move");
  session.undo();
  session.redo();
  session.restart();
  const commands = ["play", "undo", "redo", "restart"];
  for (const [index, command] of commands.entries()) {
    assert.deepEqual(await rust.waiting(), [command]);
    await rust.answer(command, update(index + 2));
  }
  assert.deepEqual(drawn, commands);
  assert.equal(session.view, "board 5");
});

sessionTest(
  "every request names its game, and is dropped quietly if that was replaced",
  async (given) => {
    const { session, rust, drawn, messages, after } = given;
    const requests = {
      play: () => session.play("a move"),
      undo: () => session.undo(),
      redo: () => session.redo(),
      restart: () => session.restart(),
      view: () => session.look({}),
      ask: () => session.ask("hint"),
      par: () => session.findPar(),
      set_paused: () => session.setPaused(true),
      play_for_computer: () => session.letComputerMove(),
    };
    for (const [command, request] of Object.entries(requests)) {
      request();
      await after(COMPUTER_DELAY);
      const { game } = await rust.refuse(command, "replacedGame");
      assert.deepEqual(game, { seat: SEAT, id: GAME_ID }, command);
    }
    assert.deepEqual([drawn, messages, await after(60_000)], [[], [], []]);
  },
  { status: status({ computerToMove: true }) },
);

sessionTest("a step waits for a deal that is on its way", async ({ session, rust }) => {
  enqueue(() => window.__TAURI__.core.invoke("new_game", {}));
  session.play("a move");
  assert.deepEqual(await rust.waiting(), ["new_game"]);
  await rust.answer("new_game", {});
  assert.deepEqual(await rust.waiting(), ["play"]);
});

sessionTest("a refused step is reported, and holds up no other", async ({ session, rust, messages }) => {
  const first = session.play("a move");
  session.play("another");
  await rust.refuse("play", "diskFull");
  await rust.answer("play", update(2));
  assert.deepEqual([await first, messages, session.view], [{ code: "diskFull" }, ["diskFull"], "board 2"]);
});

sessionTest("a reply that comes after the screen was left is not drawn", async ({ session, rust, screen, drawn }) => {
  session.play("a move");
  screen.abort();
  await rust.answer("play", update(2));
  assert.deepEqual(drawn, []);
});

sessionTest("a late reply to a pause does not overwrite a newer status", async ({ session, rust, reachComputer }) => {
  await reachComputer();
  session.setPaused(false);
  const ended = { played: 2, outcome: "lost", elapsedMs: 900, clockRunning: false };
  await rust.answer("play_for_computer", update(4, ended));
  await rust.answer("set_paused", pauseReply(3, { played: 1, computerToMove: true, clockRunning: true }));
  assert.deepEqual(session.status, status(ended));
});

sessionTest("a move that a pause overtook is drawn, and leaves the clock stopped", async (given) => {
  const { session, rust, reachComputer } = given;
  await reachComputer();
  session.setPaused(true);
  await rust.answer("set_paused", pauseReply(4, { played: 2, elapsedMs: 900 }));
  assert.equal(session.status.played, 1, "the status belongs to the board that is drawn");
  await rust.answer("play_for_computer", update(3, { played: 2, elapsedMs: 800 }));
  assert.equal(session.view, "board 3");
  assert.deepEqual(session.status, status({ played: 2, elapsedMs: 900, clockRunning: false }));
});

for (const step of ["undo", "restart"]) {
  sessionTest(`a computer's move that ${step} overtook is dropped`, async ({ session, rust, drawn, reachComputer }) => {
    await reachComputer();
    session[step]();
    await rust.answer(step, update(4));
    await rust.answer("play_for_computer", update(3, { played: 2 }));
    assert.deepEqual([session.view, session.status, drawn], ["board 4", status(), ["play", step]]);
  });
}

sessionTest("a view that the computer's move overtook is dropped", async ({ session, rust, reachComputer }) => {
  await reachComputer();
  session.look({});
  await rust.answer("play_for_computer", update(4));
  await rust.answer("view", update(3, { computerToMove: true }));
  assert.deepEqual([session.view, session.status], ["board 4", status()]);
});

sessionTest("looks that pile up behind a late reply become one, of the last window", async ({ session, rust }) => {
  session.play("a move");
  for (const x of [1, 2, 3]) session.look({ x });
  await rust.answer("play", update(2));
  const { window } = await rust.answer("view", update(3));
  assert.deepEqual([window, await rust.waiting()], [{ x: 3 }, []]);
});

sessionTest("a late hint holds up no move, and is dropped if one was made", async ({ session, rust }) => {
  const stale = session.ask("hint");
  session.play("a move");
  await rust.answer("play", update(2));
  await rust.answer("ask", "for board 1");
  assert.equal(await stale, null);

  const fresh = session.ask("hint");
  await rust.answer("ask", "for board 2");
  assert.equal(await fresh, "for board 2");
});

sessionTest("a late par holds up no move, and still counts", async ({ session, rust }) => {
  session.findPar();
  session.play("a move");
  await rust.answer("play", update(2));
  await rust.answer("par", { moves: 9 });
  assert.deepEqual(session.par, { moves: 9 });
});

sessionTest("a failed computer's move is tried again ever later, with one message", async (given) => {
  const { session, rust, messages, after, reachComputer } = given;
  await reachComputer();
  for (const delay of [840, 1680, 3360, 6720, 13_440, 15_000, 15_000]) {
    await rust.refuse("play_for_computer", "diskFull");
    assert.deepEqual(await after(delay - 1), []);
    assert.deepEqual(await after(1), ["play_for_computer"]);
  }
  await rust.answer("play_for_computer", update(3));
  assert.deepEqual([session.view, messages, await after(60_000)], ["board 3", ["diskFull"], []]);
});

sessionTest("a cancelled computer's move is tried again without a word", async (given) => {
  const { rust, messages, after, reachComputer } = given;
  await reachComputer();
  await rust.refuse("play_for_computer", "cancelled");
  assert.deepEqual([await after(840), messages], [["play_for_computer"], []]);
});

sessionTest("the computer does not try again after an undo, even one whose reply is late", async (given) => {
  const { session, rust, after, reachComputer } = given;
  await reachComputer();
  session.undo();
  await rust.refuse("play_for_computer", "cancelled");
  assert.deepEqual(await after(840), ["undo"]);
  await rust.answer("undo", update(3));
  assert.deepEqual(await after(60_000), []);
});

sessionTest("the computer does not try again once the screen is left", async (given) => {
  const { rust, screen, after, reachComputer } = given;
  await reachComputer();
  await rust.refuse("play_for_computer", "diskFull");
  screen.abort();
  assert.deepEqual(await after(60_000), []);
});

const AFTER_NEW = { canUndoDeal: true };

sessionTest(
  "undo behind a move that is refused late takes back the deal, once",
  async ({ session, rust }) => {
    session.play("a move");
    const first = session.undo();
    session.undo();
    await rust.refuse("play", "illegalMove");
    await rust.answer("undo_deal", "the old game");
    assert.deepEqual([await first, await rust.waiting()], ["the old game", ["undo"]]);
  },
  AFTER_NEW,
);

sessionTest(
  "undo behind a move that is accepted late takes back the move",
  async ({ session, rust }) => {
    session.play("a move");
    session.undo();
    await rust.answer("play", update(2));
    assert.deepEqual(await rust.waiting(), ["undo"]);
  },
  AFTER_NEW,
);
