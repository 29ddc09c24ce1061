import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../support/system.js";
import { atMost, cost, inTurns, LAB, labBench, mean, ratio, shared } from "./measure.js";

const lengths = ({ lines }) => lines.map((line) => line.split(" ").length);
const sum = (values) => values.reduce((total, value) => total + value, 0);

export default async function* () {
  yield atMost("Hint on an 80-move board with no tables yet, s", labBench("slide-first-hint").seconds, 1);
  for (const [side, target] of [
    [5, 110],
    [7, 360],
    [10, 1150],
  ]) {
    const boards = cost("/usr/games/sgt-fifteen", ["--generate", 20, `${side}x${side}`]).lines.map(
      (line) => line.split(":")[1],
    );
    const solved = cost(LAB, ["slide-solve", `${side}x${side}`], boards.join("\n"));
    yield atMost(
      `Slide ${side}×${side}, mean moves of 20`,
      mean(lengths(solved)),
      target,
      `${(solved.seconds / 20).toFixed(2)} s a board`,
    );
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
  yield ratio("Korf's 100 boards, CPU over a plain C solver", seconds, 1, "s");
}
