import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { desktopTest } from "../support/desktop.js";
import { appEnvironment } from "../support/display.js";
import { action } from "../support/player.js";
import { solveSwap } from "../support/solvers.js";
import { built, firstLine, PICTURES, ROOT, scratchFolder, start } from "../support/system.js";

desktopTest("a puzzle is sent from one data folder, and opened and won in another", async (app) => {
  const file = join(app.folder, "for you.quintet");
  await app.press(action("library"));
  await app.addPhoto(join(PICTURES, "otter.jpg"));
  await app.playPicture("swap", 'input[value="3"]');
  const dealt = await app.labels();
  await solveSwap(app);
  await app.use("share");
  await app.press(action("send"));
  await app.type("textarea", "<b>happy birthday</b>");
  await app.press('[data-choice="hidesPicture"] input');
  await app.chooseFile(action("save-file"), "Send this puzzle", file);
  await app.read(".toast", /has been saved/);
  assert.ok(statSync(file).size < 600_000);

  app.env.QUINTET_DATA_DIR = join(app.folder, "friend");
  app.args = [file];
  await app.relaunch();
  await app.read("dialog", /Your friend won: \d moves.*The picture is a surprise/);
  assert.equal(await app.count(`img, ${action("watch")}`), 0);
  await app.press(action("play-received"));
  await app.see(".piece:not(.piece--plain)");
  await app.see("[data-cell][aria-label]");
  assert.deepEqual([await app.labels(), await app.count(`${action("peek")}, .note__quote`)], [dealt, 0]);
  await solveSwap(app);
  await app.read(".note__quote", /^<b>happy birthday<\/b>$/);
  await app.press(action("keep-picture"));
  await app.seeNo(action("keep-picture"));
  assert.equal((await app.call("list_pictures")).filter(({ credit }) => !credit).length, 1);
});

/** A session bus that starts no services, so that only the two copies of the app are on it. */
const bus = start("dbus-daemon", [`--config-file=${join(ROOT, "tests/support/bus.conf")}`, "--print-address"], {
  stdio: ["ignore", "pipe", "ignore"],
});
const onBus = { DBUS_SESSION_BUS_ADDRESS: await firstLine(bus.stdout) };

desktopTest(
  "a puzzle that is opened while the app runs arrives in its window",
  async (app) => {
    const env = await appEnvironment(app.folder, onBus);
    const second = start(built("quintet"), ["version-1.quintet"], { env, cwd: join(ROOT, "tests/fixtures") });
    second.ref();
    await once(second, "exit");
    await app.read("dialog", /A puzzle from a friend/);
  },
  { env: onBus },
);

desktopTest("the library takes a dropped folder and a pasted picture", async (app) => {
  const folder = join(scratchFolder(), "Holiday");
  mkdirSync(join(folder, "day 2"), { recursive: true });
  cpSync(join(PICTURES, "pika.jpg"), join(folder, "pika.jpg"));
  cpSync(join(PICTURES, "crab.jpg"), join(folder, "day 2/crab.jpg"));
  cpSync(join(PICTURES, "CREDITS.tsv"), join(folder, "notes.txt"));
  await app.dropFile(folder);
  await app.read(".gallery", /^crabpika$/);

  const png = join(folder, "otter.png");
  execFileSync(built("quintet-lab"), ["picture", join(PICTURES, "otter.jpg"), png]);
  const copying = ["-quiet", "-selection", "clipboard", "-target", "image/png", "-in", png];
  const clipboard = start("xclip", copying, {
    env: await appEnvironment(app.folder),
    stdio: ["ignore", "ignore", "pipe"],
  });
  await firstLine(clipboard.stderr);
  await app.origin();
  await app.xdotool("key", "ctrl+v");
  await app.see(action("play-swap"));
  assert.equal((await app.call("list_pictures")).filter(({ credit }) => !credit).length, 3);
  await clipboard.stop();
});
