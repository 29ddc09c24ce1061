import { atLeast, atMost, cost, inTurns, LAB, labBench, ratio } from "./measure.js";

/** Milliseconds of CPU for one 30×16 board. */
function ours(mines, count, logic = "standard") {
  const args = ["mines-deal", "30x16", mines, "--first", "15,8", "--count", count, "--seed", 1, "--logic", logic];
  return (cost(LAB, args).seconds * 1000) / count;
}
const tathams = (mines, count) =>
  (cost("/usr/games/sgt-mines", ["--generate", count, `30x16n${mines}`]).seconds * 1000) / count;

export async function* logic() {
  const [easy, hard, theirs] = await inTurns(
    3,
    () => ours(99, 3000, "easy"),
    () => ours(99, 200, "hard"),
    () => tathams(99, 200),
  );
  yield ratio("Easy Expert, CPU over sgt-mines", [easy, theirs], 0.05, "ms a board");
  yield ratio("Hard Expert, CPU over sgt-mines", [hard, theirs], 10, "ms a board");
  const { review, hardDeal } = labBench("mines-review");
  yield ratio("Reviewing an Expert game, over a hard deal", [[review], [hardDeal]], 20, "s");
}

export default async function* () {
  yield* logic();
  for (const [mines, theirCount, target, effort] of [
    [99, 200, 0.05, 170],
    [170, 40, 0.5, 200],
  ]) {
    const millis = await inTurns(
      3,
      () => ours(mines, 5000),
      () => tathams(mines, theirCount),
    );
    yield ratio(`No-guess 30×16/${mines}, CPU over sgt-mines`, millis, target, "ms a board");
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
