// Prints what Orca says through the home screen, a sheet and each game, played by keyboard in the real window.
// Usage: node tests/orca.js [PART…]. It needs the package `orca`, and a debug build.
// ORCA_LOG names a file for Orca's whole log. On a busy machine, raise QUIET_MS.

import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { AccessibleDesktop } from "./support/accessible.js";
import { action, opener } from "./support/player.js";
import { byClicks, solveSwap } from "./support/solvers.js";
import { start, until } from "./support/system.js";

/** Keys by xdotool's names. Orca would not hear WebDriver's, nor keep any for itself. Begin is Chroma's button. */
const PARTS = {
  home: "Tab Tab Tab",
  slide: "Shift_L Down Right Left shift+Right shift+Down h ctrl+z",
  swap: "Right Right Return Down Return ctrl+z h",
  mines: "Right Right Return Down shift+Left f f h",
  flying: "Down Down Down Down Down Right Return Up Return h",
  chroma: "Begin Down Down Right Return Right Return Left Left Return h",
  jigsaw: "Down Right Return Right Down Return Next ctrl+z h",
  sheet: "Tab Tab Tab Escape",
  win: "Tab",
};
/** Orca gives no sign that it has finished, so this long a lull in its log is taken for one. */
const QUIET_MILLIS = Number(process.env.QUIET_MS ?? 1500);

const app = await new AccessibleDesktop().launch();
const log = join(app.folder, "orca.log");
writeFileSync(log, "");
// Orca's own --debug-file is buffered, and would not show which key led to which words.
mkdirSync(join(app.folder, "share/orca"), { recursive: true });
writeFileSync(
  join(app.folder, "share/orca/orca-customizations.py"),
  `import orca.debug
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.debug.debugFile = open(${JSON.stringify(log)}, "w", buffering=1)
`,
);
const orca = start("orca", ["--disable", "braille"], { env: app.readerEnv });

const spoken = () =>
  [...readFileSync(log, "utf8").matchAll(/SPEECH OUTPUT: '(.*?)' ?(?:\{|voice=)/gs)].map(([, words]) =>
    words.replace(/\s+/g, " ").trim(),
  );
let printed = 0;

async function lull() {
  let size;
  do {
    size = statSync(log).size;
    await sleep(QUIET_MILLIS);
    // A tick of the clock adds a little to the log.
  } while (statSync(log).size > size + 8000);
}

async function listen(cause) {
  await lull();
  const heard = spoken().length;
  console.log(`  ${cause.padEnd(12)} ${spoken().slice(printed, heard).join(" | ") || "(silence)"}`);
  printed = heard;
}

async function press(key) {
  await app.xdotool("key", key);
  await listen(key);
}

async function activate(selector) {
  await app.see(selector);
  await app.run((selector) => document.querySelector(selector).focus(), selector);
  await listen("(focus)");
  await press("Return");
}

/** The parts that do not begin by opening their game. */
const OPENINGS = {
  home() {},
  async sheet() {
    await app.open("swap");
    await activate(action("new"));
  },
  async win() {
    await app.open("swap");
    await solveSwap(app, async (from, to) => {
      // Orca drops notifications while it is far behind. Only the last move is printed.
      await lull();
      printed = spoken().length;
      await byClicks(app)(from, to);
    });
    await listen("(solved)");
  },
};

try {
  await until(() => spoken().length, "Orca to speak");
  await listen("(start)");
  for (const part of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)) {
    console.log(part);
    if (part === "slide") await app.leaveRamp();
    await (OPENINGS[part] ?? (() => activate(opener(part))))();
    for (const key of PARTS[part].split(" ")) await (key === "Begin" ? activate(action("begin")) : press(key));
    if (part !== "home") await app.home();
  }
} finally {
  if (process.env.ORCA_LOG) writeFileSync(process.env.ORCA_LOG, readFileSync(log));
  await orca.stop();
  await app.kill();
}
