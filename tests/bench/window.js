// Release builds of the app and of an empty window, and what their processes cost.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Desktop } from "../support/desktop.js";
import { built } from "../support/system.js";

export const QUINTET = process.env.QUINTET_BINARY ?? built("quintet", "release");
export const EMPTY = built("quintet-empty-window", "release");

/** A player's Quintet sets these for itself. Under a driver it must be told, and the yardstick must paint the same way. */
const SAME_PAINTING = existsSync("/dev/dri")
  ? {}
  : { WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };

/** Lets animations end and start-up work finish. */
export const settle = (millis = 2500) => sleep(millis);

/** Lends a driven window to `measure`. */
export async function inWindow(binary, measure, options) {
  const app = new Desktop({ binary, env: SAME_PAINTING, ...options });
  try {
    return await measure(await app.launch());
  } finally {
    await app.kill();
  }
}

/** The app's processes, without the driver that started them. */
function processes(app) {
  return readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid) && Number(pid) !== app.server.pid)
    .flatMap((pid) => {
      try {
        const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ").map(Number);
        return fields[2] === app.server.pid ? [{ pid, ticks: fields[11] + fields[12] }] : [];
      } catch {
        // It ended meanwhile.
        return [];
      }
    });
}

/** The memory of some processes. `field` may name a part of the whole, as `Pss_File` does. */
export function pssMibOf(pids, field = "Pss") {
  const line = new RegExp(`^${field}: +(\\d+)`, "m");
  const kib = (pid) => {
    try {
      return Number(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8").match(line)?.[1] ?? 0);
    } catch (error) {
      // It ended meanwhile.
      if (["ENOENT", "ESRCH"].includes(error.code)) return 0;
      throw error;
    }
  };
  return pids.reduce((sum, pid) => sum + kib(pid), 0) / 1024;
}

export const pssMib = (app, field) =>
  pssMibOf(
    processes(app).map(({ pid }) => pid),
    field,
  );

/** Each way in which a player's window may paint. Compositing is on wherever there is a GPU. */
export const PAINTINGS = [1, 2].flatMap((scale) =>
  ["on", "off"].map((compositing) => ({
    name: `compositing ${compositing}, scale ${scale}`,
    scale,
    env: {
      ...SAME_PAINTING,
      WEBKIT_DISABLE_COMPOSITING_MODE: compositing === "on" ? "0" : "1",
      GDK_SCALE: String(scale),
    },
  })),
);

/** Those at the usual density. */
export const COMPOSITINGS = PAINTINGS.filter(({ scale }) => scale === 1);

/** The CPU time of all the app's processes while `work` runs. A tick is a hundredth of a second. */
export async function cpuMillis(app, work) {
  const ticks = () => processes(app).reduce((sum, process) => sum + process.ticks, 0);
  const before = ticks();
  await work();
  return 10 * (ticks() - before);
}

/** In percent of one core. */
export const cpuPercent = async (app, seconds) => (await cpuMillis(app, () => sleep(1000 * seconds))) / 10 / seconds;
