// Puts points, turns, players and endings into words.

import { formatList, t } from "../../shell/text.js";

/** @import { FlyingEnding, FlyingMotive, FlyingSetup, FlyingTurn, Side } from "#rust" */

/** Columns are a to e, and rows count up from White's side. @param {number} point */
export const pointName = (point) => `${"abcde"[point % 5]}${5 - Math.floor(point / 5)}`;

export const SIDES = /** @type {const} */ (["white", "black"]);

export const sideChoices = () => SIDES.map((side) => ({ value: side, label: t(`flying.${side}`) }));

/** What stands on a point. @param {string} colour `W`, `B` or `.`. */
export function stoneName(colour) {
  if (colour === ".") return t("flying.empty");
  return t(colour === "W" ? "flying.whitePiece" : "flying.blackPiece");
}

/** @param {FlyingTurn} turn */
export const notation = ({ from, to, taken }) =>
  `${pointName(from)}–${pointName(to)}${taken.map((point) => ` ×${pointName(point)}`).join("")}`;

/** @type {(setup: FlyingSetup, side: Side) => string} */
export const playerName = ({ names }, side) => names[side] || t(`flying.${side}`);

/** @type {(turn: FlyingTurn) => Side} */
export const moverOf = ({ board, to }) => (board[to] === "W" ? "white" : "black");

/** @type {(setup: FlyingSetup, turn: FlyingTurn) => string} */
export function describeTurn(setup, turn) {
  const words = {
    side: playerName(setup, moverOf(turn)),
    from: pointName(turn.from),
    to: pointName(turn.to),
    points: formatList(turn.taken.map(pointName)),
  };
  const byStonesTaken = /** @type {const} */ (["flying.slid", "flying.clipped", "flying.carried"]);
  return t(byStonesTaken[turn.taken.length], words);
}

/** @type {(turn: FlyingTurn, motive: FlyingMotive) => string} */
export function describeMotive({ taken }, motive) {
  if (motive.kind === "wins") return t("flying.motive.wins", { count: motive.turns });
  if (motive.kind !== "captures") return t(`flying.motive.${motive.kind}`);
  return t(motive.isSafe ? "flying.motive.capturesSafely" : "flying.motive.captures", {
    points: formatList(taken.map(pointName)),
  });
}

/** Who won, and why. @type {(setup: FlyingSetup, ending: FlyingEnding) => { title: string, text: string }} */
export function describeEnding(setup, { winner, reason }) {
  const text = t(`flying.reason.${reason}`, { side: playerName(setup, winner === "white" ? "black" : "white") });
  if (!winner) return { title: t("flying.draw"), text };
  if (!setup.computer) return { title: t("flying.wins", { side: playerName(setup, winner) }), text };
  return { title: t(winner === setup.computer.side ? "flying.youLose" : "flying.youWin"), text };
}
