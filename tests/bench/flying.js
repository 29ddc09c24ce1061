import { existsSync } from "node:fs";
import { built } from "../support/system.js";
import { atLeast, atMost, cost, LAB, labBench } from "./measure.js";

const score = ({ won, drawn, lost }) => `${won} won, ${drawn} drawn, ${lost} lost`;

export default function* () {
  const openings = cost(LAB, ["flying-turns"], "BBBBB...............WWWWW W").lines[0].split(" ");
  const { seconds } = cost(LAB, ["flying-play", "--level", "master"], openings.map((board) => `${board} B`).join("\n"));
  yield atMost("Master's answer to each first move, mean CPU ms", (1000 * seconds) / openings.length, 250);
  for (const [level, below] of [
    ["casual", "beginner"],
    ["strong", "casual"],
  ]) {
    const games = labBench("flying-duel", level, below, 40);
    yield atLeast(
      `Five Flying: ${level} against ${below}, % of 40`,
      2.5 * (games.won + games.drawn / 2),
      70,
      score(games),
    );
  }
}

export function* slow() {
  const table = process.env.FLYING_TABLE ?? built("flying.table", ".");
  if (!existsSync(table)) cost(LAB, ["flying-solve", table]);
  const keeps = labBench("flying-keeps", table, 1000);
  yield atLeast("Master keeps the value, % of 1,000", keeps.percent, 97, `${keeps.seconds.toFixed(2)} s a turn`);
  const finishes = labBench("flying-finishes", table, 200);
  yield atLeast("Master finishes wins of up to 15 plies, % of 200", finishes.won / 2, 95);
  const holds = labBench("flying-holds", table, 30);
  yield atMost("Master's losses in 30 games against perfect play", holds.lost, 0, score(holds));
  const duel = labBench("flying-duel", "master", "strong", 40);
  yield atLeast("Master against strong, wins less losses in 40", duel.won - duel.lost, 10, score(duel));
}
