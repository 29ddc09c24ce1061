import { existsSync } from "node:fs";
import { built } from "../support/system.js";
import { atLeast, atMost, cost, LAB, labBench, ratio } from "./measure.js";

const score = ({ won, drawn, lost }) => `${won} won, ${drawn} drawn, ${lost} lost`;

/** A rate in percent, with its standard error. */
const rate = (hits, count) => [
  (100 * hits) / count,
  `${hits} of ${count}, ± ${(100 * Math.sqrt((hits * (count - hits)) / count ** 3)).toFixed(1)}`,
];

function solvedTable() {
  const table = process.env.FLYING_TABLE ?? built("flying.table", ".");
  if (!existsSync(table)) cost(LAB, ["flying-solve", table]);
  return table;
}

export function* ladder() {
  for (let level = 2; level <= 8; level++) {
    const games = labBench("flying-duel", level, level - 1, 200);
    const [value] = rate(games.won + games.drawn / 2, 200);
    const name = `Five Flying: level ${level} against ${level - 1}, % of 200`;
    yield { name, value, target: "60 to 80", met: value >= 60 && value <= 80, detail: score(games) };
  }
  const { review, masterMove } = labBench("flying-review-cost");
  yield ratio("Reviewing 40 turns, over one move of Master's", [[review], [masterMove]], 20, "s");
}

export function* verdicts() {
  const counts = labBench("flying-verdicts", solvedTable(), 1000);
  for (const [name, hits, count] of [
    ["Blunders and missed wins that are so, %", counts.calledRightly, counts.called],
    ["The same, of 1,000 random turns alone", counts.calledRightlyAtRandom, counts.calledAtRandom],
    ["Of 1,000 decided within 7 plies, % called", counts.decidedAndCalled, 1000],
  ]) {
    const [value, detail] = rate(hits, count);
    yield atLeast(name, value, 98, detail);
  }
}

export default function* () {
  yield* ladder();
  const openings = cost(LAB, ["flying-turns"], "BBBBB...............WWWWW W").lines[0].split(" ");
  const { seconds } = cost(LAB, ["flying-play", "--level", "master"], openings.map((board) => `${board} B`).join("\n"));
  yield atMost("Master's answer to each first move, mean CPU ms", (1000 * seconds) / openings.length, 250);
  for (const [level, below] of [["strong", "8"]]) {
    const games = labBench("flying-duel", level, below, 40);
    yield atLeast(
      `Five Flying: ${level} against ${below}, % of 40`,
      2.5 * (games.won + games.drawn / 2),
      70,
      score(games),
    );
  }
}

function* warnings() {
  const counts = labBench("flying-warnings", solvedTable(), 1000);
  const [caught, caughtDetail] = rate(counts.thrownAndWarned, counts.thrownAndWarned + counts.thrownInSilence);
  yield atLeast("A beginner's turns that throw away a draw or a win, % warned of", caught, 80, caughtDetail);
  const [alarms, alarmsDetail] = rate(counts.soundAndWarned, counts.soundAndWarned + counts.soundInSilence);
  yield atMost("A beginner's sound turns, % warned of", alarms, 5, alarmsDetail);
}

function* suggestions() {
  const { runsOfEachLevel, withinOne } = labBench("flying-suggestions", 50);
  const [value, detail] = rate(
    withinOne.reduce((sum, hits) => sum + hits),
    runsOfEachLevel * withinOne.length,
  );
  yield atLeast("Players who are suggested a level within one of their own after eight games, %", value, 85, detail);
}

export function* slow() {
  yield* warnings();
  yield* suggestions();
  yield* verdicts();
  const table = solvedTable();
  const keeps = labBench("flying-keeps", table, 1000);
  yield atLeast("Master keeps the value, % of 1,000", keeps.percent, 97, `${keeps.seconds.toFixed(2)} s a turn`);
  const finishes = labBench("flying-finishes", table, 200);
  yield atLeast("Master finishes wins of up to 15 plies, % of 200", finishes.won / 2, 95);
  const holds = labBench("flying-holds", table, 30);
  yield atMost("Master's losses in 30 games against perfect play", holds.lost, 0, score(holds));
  const duel = labBench("flying-duel", "master", "strong", 40);
  yield atLeast("Master against strong, wins less losses in 40", duel.won - duel.lost, 10, score(duel));
}
