import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/system.js";
import { atMost, cost, inTurns, LAB, labBench, mean, ratio, shared } from "./measure.js";

const lengths = ({ lines }) => lines.map((line) => line.split(" ").length);
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** The standard error of the mean. */
function spread(values) {
  const variance = sum(values.map((value) => (value - mean(values)) ** 2)) / (values.length - 1);
  return `± ${Math.sqrt(variance / values.length).toFixed(1)}`;
}

function onFreshBoards(command, side, count) {
  const { lines } = cost("/usr/games/sgt-fifteen", ["--generate", count, `${side}x${side}`]);
  return cost(LAB, [command, `${side}x${side}`], lines.map((line) => line.split(":")[1]).join("\n"));
}

export default async function* () {
  yield atMost("Hint on an 80-move board with no tables yet, s", labBench("slide-first-hint").seconds, 1);
  for (const [side, count, target] of [
    [5, 200, 105],
    [7, 20, 360],
    [10, 20, 1150],
  ]) {
    const solved = onFreshBoards("slide-solve", side, count);
    const detail = `${spread(lengths(solved))}, ${(solved.seconds / count).toFixed(2)} s a board`;
    yield atMost(`Slide ${side}×${side}, mean moves of ${count}`, mean(lengths(solved)), target, detail);
  }
  for (const [side, target] of [
    [4, 125],
    [5, 240],
  ]) {
    const { lines } = onFreshBoards("slide-teach", side, 300);
    const moves = lines.map((line) => JSON.parse(line).flatMap((stage) => stage.moves).length);
    yield atMost(`The taught method on ${side}×${side}, mean moves of 300`, mean(moves), target, spread(moves));
  }

  if (!shared("slide/korf100.tsv")) return console.log("skipped: there is no ../shared/slide");
  const boards = readFileSync(shared("slide/korf100.tsv"), "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((line) => line.split("\t")[1])
    .join("\n");
  const folder = scratchFolder();
  execFileSync("cc", ["-O2", "-o", join(folder, "plain"), join(import.meta.dirname, "plain-solver.c")]);
  const programs = [
    [LAB, ["slide-solve", "4x4"]],
    [join(folder, "plain"), [join(folder, "tables")]],
  ];
  // The first run of each makes its tables.
  for (const [program, args] of programs) {
    if (sum(lengths(cost(program, args, boards))) !== 5305) throw new Error(`${program} did not take 5,305 moves`);
  }
  const seconds = await inTurns(
    3,
    ...programs.map(
      ([program, args]) =>
        () =>
          cost(program, args, boards).seconds,
    ),
  );
  yield ratio("Korf's 100 boards, CPU over a plain C solver", seconds, 0.5, "s");
}
