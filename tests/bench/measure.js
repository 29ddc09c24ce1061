// Running programs for their cost, and stating figures.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { built, ROOT } from "../support/system.js";

export const LAB = built("quintet-lab", "release");

/** A file beside the project, or null. */
export function shared(path) {
  const file = join(ROOT, "../shared", path);
  return existsSync(file) ? file : null;
}

/** CPU seconds (user and system), peak memory in MiB, and standard output. */
export function cost(program, args, input) {
  const timed = ["-c", 'TIMEFORMAT="%3U %3S"; time /usr/bin/time -f %M "$@"', "-", program, ...args.map(String)];
  const { status, stdout, stderr } = spawnSync("bash", timed, { input, encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) throw new Error(`${program} failed: ${stderr}`);
  const [kib, user, system] = stderr.trim().split(/\s+/).slice(-3).map(Number);
  return { seconds: user + system, mib: kib / 1024, lines: stdout.trim().split("\n") };
}

export const percentile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * part))];
export const median = (values) => percentile(values, 0.5);
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Takes turns between the measurements, so that a busy moment hits them alike. Gives each one's results. */
export async function inTurns(rounds, ...measurements) {
  const results = measurements.map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, measure] of measurements.entries()) results[index].push(await measure());
  }
  return results;
}

export const atMost = (name, value, target, detail = "") => ({
  name,
  value,
  target: `≤ ${target}`,
  met: value <= target,
  detail,
});
export const atLeast = (name, value, target, detail = "") => ({
  name,
  value,
  target: `≥ ${target}`,
  met: value >= target,
  detail,
});

/** Our median over the yardstick's. */
export function ratio(name, [ours, theirs], target, unit) {
  const detail = `${median(ours).toPrecision(3)} against ${median(theirs).toPrecision(3)} ${unit}`;
  return atMost(name, median(ours) / median(theirs), target, detail);
}

/** The figures of one of the lab's own benchmarks. */
export const labBench = (...args) => JSON.parse(cost(LAB, ["bench", ...args]).lines[0]);
