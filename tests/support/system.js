// Processes, folders and waiting, for every suite.

import { spawn } from "node:child_process";
import { on, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export const ROOT = resolve(import.meta.dirname, "../..");
export const PICTURES = join(ROOT, "src-tauri/crates/pictures/built-in");

export const built = (name, profile = "debug") =>
  resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", profile, name);

const cleanups = new Set();
process.on("exit", () => {
  for (const cleanup of [...cleanups].reverse()) cleanup();
});
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function scratchFolder(parent = tmpdir()) {
  const folder = mkdtempSync(join(parent, "quintet-"));
  cleanups.add(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** Starts a program in its own process group. `stop` signals the whole group. */
export function start(program, args, options) {
  const child = spawn(program, args, { detached: true, stdio: "ignore", ...options });
  const exited = once(child, "exit");
  const kill = (signal = "SIGTERM") => {
    cleanups.delete(kill);
    try {
      process.kill(-child.pid, signal);
    } catch (error) {
      if (error.code !== "ESRCH") throw error;
    }
  };
  cleanups.add(kill);
  child.unref();
  child.stop = (signal = "SIGKILL") => {
    child.ref();
    kill(signal);
    return exited;
  };
  return child;
}

/** Waits for a whole line, which a program may write in several parts. */
export async function firstLine(stream) {
  let text = "";
  for await (const [part] of on(stream, "data")) {
    text += part;
    if (text.includes("\n")) break;
  }
  stream.unref();
  return text.split("\n")[0];
}

/** Polls until `condition` gives something truthy, and returns that. */
export async function until(condition, what = String(condition), patience = Number(process.env.PATIENCE_MS ?? 30_000)) {
  const deadline = Date.now() + patience;
  for (;;) {
    const value = await condition();
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await sleep(15);
  }
}

/** Mulberry32: a whole number below `bound`, the same for a seed on every run. */
export function seededRandom(seed) {
  let state = seed;
  return (bound) => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) % bound;
  };
}
