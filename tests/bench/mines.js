import { atLeast, atMost, cost, inTurns, LAB, labBench, ratio } from "./measure.js";

export default async function* () {
  for (const [mines, theirCount, target, effort] of [
    [99, 200, 0.05, 170],
    [170, 40, 0.5, 200],
  ]) {
    const ours = () =>
      cost(LAB, ["mines-deal", "30x16", mines, "--first", "15,8", "--count", 5000, "--seed", 1]).seconds / 5;
    const tatham = () =>
      (cost("/usr/games/sgt-mines", ["--generate", theirCount, `30x16n${mines}`]).seconds * 1000) / theirCount;
    yield ratio(`No-guess 30×16/${mines}, CPU over sgt-mines`, await inTurns(3, ours, tatham), target, "ms a board");
    yield atLeast(`No-guess 30×16/${mines}, mean 3BV of 5,000`, labBench("mines-effort", mines).mean, effort);
  }
  const large = labBench("mines-large");
  yield atMost("No-guess 100×100/2,000, slowest of 100 in s", large.slowest, 2);
  const huge = labBench("mines-huge");
  yield atMost("10,000×10,000 at 15%, first click in s", huge.firstClick, 2);
  yield atMost("10,000×10,000 at 15%, peak MiB", cost(LAB, ["bench", "mines-huge"]).mib, 300);
  yield atMost("10,000×10,000, move and undo over Expert", huge.move / huge.expertMove, 2);
  yield atMost("10,000×10,000 with one mine, peak MiB", cost(LAB, ["bench", "mines-one"]).mib, 300);
}

export function* slow() {
  yield atLeast("Plain Expert games won by the advice, % of 20,000", labBench("mines-wins", 20_000).percent, 39.5);
}
