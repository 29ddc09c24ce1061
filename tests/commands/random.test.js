import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Bridge } from "../support/bridge.js";
import { PICTURES, ROOT, scratchFolder, seededRandom } from "../support/system.js";

test("random commands, with wrong and out-of-range arguments, never panic", async (context) => {
  const registered = readFileSync(join(ROOT, "src-tauri/src/commands/mod.rs"), "utf8").matchAll(/^ +\w+::(\w+),$/gm);
  const commands = [...registered].map(([, name]) => name);
  const random = seededRandom(10);
  const pick = (...choices) => choices[random(choices.length)];
  const wild = () => pick(-1, 0, 255, 256, 10_001, 2 ** 31, 2 ** 32 - 1, 2 ** 53, 0.5, "", "../x", null, [], {});
  const number = (bound) => (random(12) ? random(bound) : wild());
  const pair = () => ({ from: number(25), to: number(25) });
  const crop = () => ({ turns: number(4), x: number(900), y: number(900), width: number(900), height: number(900) });
  const steps = {
    slide: () => pick({ tile: number(12) }, { push: pick("up", "down", "left", "right") }),
    swap: pair,
    mines: () => ({ [pick("open", "open", "flag", "chord", "press", "mark")]: number(40) }),
    flying: () =>
      pick(
        { slide: pair() },
        { slide: pair() },
        { capture: number(25) },
        { turn: { ...pair(), taken: [number(25)] } },
        random(9) ? null : "resign",
      ),
    chroma: () => pick("begin", { exchange: pair() }, { exchange: pair() }),
    jigsaw: () =>
      pick(
        { drop: { piece: number(9), x: number(900), y: number(900) } },
        { turn: { piece: number(9) } },
        { shift: { pieces: [number(9), number(9)], x: number(900), y: number(900) } },
        { stow: { pieces: [number(9)], tray: number(4) } },
        { gather: { order: pick(null, [number(9)]) } },
      ),
  };
  const options = () => ({
    ...{
      width: number(4),
      height: number(6),
      mines: number(12),
      fair: !random(2),
      parking: !random(2),
      gentle: !random(2),
      locks: !random(2),
      mode: pick("plain", "plain", "race", { ramp: number(5) }),
    },
    ...{
      picture: pick("random", "numbers", "same"),
      level: pick(null, "1", "5"),
      side: pick("white", "black"),
    },
    ...{ pieces: number(12), rotates: !random(2), logic: pick("easy", "standard") },
    free: pick(null, { width: number(8), height: number(8), pattern: "cross", tiling: pick("square", "cube") }),
  });
  const picture = () => ({ picture: { id: pick(null, "crab", "gone"), size: pick(null, [number(5), number(5)]) } });
  const requests = {
    slide: () => pick(picture(), { lesson: number(4) }, { typed: pick("1 2/0 3", "1 1/1 1") }),
    swap: picture,
    mines: () => ({ drill: { pattern: pick("full", "oneTwo"), isLesson: !random(2) } }),
    flying: () =>
      pick({ practice: pick({ challenge: number(30) }, { lesson: "block" }) }, { from: "W" }, { analysis: null }),
    chroma: () => ({ round: number(9) }),
    jigsaw: picture,
  };
  /** Each is a name and its argument. */
  const questions = {
    slide: () =>
      pick([pick("nextMove", "rewind", "method", "review", "text"), null], ["solution", pick("U2RD", "L9999999999")]),
    mines: () => pick([pick("odds", "map", "review"), null], ["hint", number(40)]),
    flying: () => pick([pick("hint", "text"), null], ["review", number(3)], ["risk", pair()]),
    jigsaw: () => pick(["timeLapse", null], ["hint", { waiting: !random(2), innerWaiting: !random(2) }]),
  };

  const bridge = new Bridge(scratchFolder());
  context.after(() => bridge.stop());
  const succeeded = new Set();
  let code = "";
  let shelved = 0;
  const sortingRows = await bridge.call("sorting_test", {});
  const jpeg = readFileSync(join(PICTURES, "crab.jpg"));
  const file = { name: "crab.jpg", size: jpeg.length, base64: jpeg.toString("base64") };
  const [photo] = (await bridge.call("import_sent", { file })).added;
  for (let count = 0; count < 4000; count++) {
    const game = pick(...Object.keys(steps));
    const command = random(2) ? pick(...commands) : pick("play", "play", "play", "play_for_computer", "new_game");
    const seat = { game, slot: pick("main", "main", "main", "practice", "replay", { daily: number(3) }) };
    const seated = (await bridge.send({ command: "open_game", args: { seat } })).ok;
    const order = { options: options(), request: pick(null, requests[game]()), vision: pick("typical", "tritan") };
    const [question, argument] = questions[game]?.() ?? ["hint", null];
    const namesKind = ["progress", "standings", "open_replay"].includes(command);
    const args = {
      ...order,
      ...{
        game: namesKind ? game : { seat, id: random(9) ? (seated?.id ?? 0) : number(300) },
        seat,
        slot: seat.slot,
        step: steps[game](),
        order,
        argument,
      },
      design: {
        artwork: pick(null, { picture: "crab", crop: crop() }),
        pattern: { columns: 2 + number(3), rows: 2 + number(3), cellWidth: pick(400, 400, wild()), seed: number(9) },
        rotates: !random(2),
      },
      window: pick(null, { x: number(9), y: number(9), width: number(9), height: number(9) }),
      ...{
        artwork: { picture: pick("crab", "crab", "../x"), crop: crop() },
        columns: number(4),
        rows: command === "suggest_vision" ? sortingRows.slice(pick(0, 0, 1)) : number(4),
        crop: crop(),
      },
      ...{
        id: pick("crab", "0".repeat(32), "before-merge", random(300), shelved, shelved, photo, photo),
        name: command === "ask" ? question : pick("", "name", "name", "x".repeat(999)),
        ids: [command.includes("photos") ? photo : shelved],
        album: command === "move_photos" ? "" : null,
        favourite: !random(2),
        grid: [number(9), number(9)],
        isDropped: false,
        way: "save",
        mayLack: !random(2),
        pieces: pick(12, number(99)),
        deleted: !random(2),
        paused: !random(2),
        firm: true,
        full: false,
      },
      ...{
        title: "title",
        fileName: "backup.zip",
        how: pick("merge", "replace"),
        width: number(99),
        height: number(99),
        key: "key",
        value: wild(),
        today: number(9),
        played: number(3),
        record: number(9),
        text: pick(code, code, code.slice(0, 9), "1. c1-c3"),
        file: { name: "x", size: number(9), base64: pick("?", "/9j/4AAQ") },
      },
    };
    const tile = [
      "crab",
      ...Array.from({ length: pick(5, 7, 8, 10, 11) }, (_, index) => number(index < 5 && index > 0 ? 900 : 4)),
    ].join("_");
    const { ok, error } = await bridge.send(random(25) ? { command, args } : { tile });
    assert.ok(
      !["internal", "storage", "damagedGame", "bridgeClosed"].includes(error?.code),
      JSON.stringify({ command, args, error }),
    );
    assert.equal(bridge.complaints, "", JSON.stringify({ command, args, tile }));
    if (!error) succeeded.add(command);
    if (command === "undo" && !error && !(await bridge.send({ command: "redo", args })).error) succeeded.add("redo");
    if (command === "list_shelf") shelved = ok?.[0]?.id ?? 0;
    if (command === "puzzle_code" && ok?.startsWith("QT")) code = ok;
  }
  const failing = commands.filter((command) => !succeeded.has(command));
  context.diagnostic(`never succeeded: ${failing.join(", ")}`);
  assert.ok(failing.length < 0.2 * commands.length);
});
