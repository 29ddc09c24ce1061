// The list of turns, and looking back through them without changing the game.

import { button } from "../../shell/controls.js";
import { el } from "../../shell/dom.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { pointName } from "./board.js";

/** @import { FlyingTurn } from "#rust" */
/** @import { Note, Stage } from "#ui" */
/** @import { FlyingBoard } from "./board.js" */

/** @param {FlyingTurn} turn */
const notation = ({ from, to, taken }) =>
  `${pointName(from)}–${pointName(to)}${taken.map((point) => ` ×${pointName(point)}`).join("")}`;

/** @param {FlyingTurn} turn */
export function describeTurn({ from, to, taken, board }) {
  const slide = {
    side: t(board[to] === "W" ? "flying.white" : "flying.black"),
    from: pointName(from),
    to: pointName(to),
  };
  return t(taken.length > 0 ? "flying.captured" : "flying.slid", { ...slide, count: taken.length });
}

export class TurnList {
  /** @type {FlyingTurn[]} */
  turns = [];
  /** How many turns the board shows, while it looks back. @type {number | null} */
  #shown = null;
  #stage;
  #board;

  /** @param {Stage<"flying">} stage @param {FlyingBoard} board */
  constructor(stage, board) {
    this.#stage = stage;
    this.#board = board;
    board.onLeavePast = () => this.#show(null);
  }

  update() {
    const { turnsKept, turns } = this.#stage.view;
    this.turns.splice(turnsKept, Infinity, ...turns);
    this.#shown = null;
    this.#board.past = null;
  }

  open() {
    const entry = (/** @type {FlyingTurn} */ turn, /** @type {number} */ index) =>
      el(
        "li",
        {},
        button(
          `${index % 2 ? "" : `${index / 2 + 1}. `}${notation(turn)}`,
          () => sheet.close().then(() => this.#show(index + 1)),
          { look: "quiet", action: "turn" },
        ),
      );
    const list =
      this.turns.length > 0 ? el("ol", "turns", ...this.turns.map(entry)) : el("p", "quiet", t("flying.noTurns"));
    const sheet = openSheet(t("flying.turns"), [list]);
  }

  /** @returns {Note | null} */
  note() {
    if (this.#shown === null) return null;
    /** @type {(by: number, icon: "back" | "forward") => HTMLElement} */
    const step = (by, icon) =>
      button(
        t(`flying.step.${icon}`),
        () => this.#show(Math.min(this.turns.length, Math.max(0, (this.#shown ?? 0) + by))),
        { icon, look: "icon", action: `turn-${icon}` },
      );
    const close = button(t("flying.present"), () => this.#show(null), {
      icon: "close",
      look: "icon",
      action: "present",
    });
    const turn = this.turns[this.#shown - 1];
    return {
      text: turn ? describeTurn(turn) : t("flying.start"),
      actions: [step(-1, "back"), step(1, "forward"), close],
    };
  }

  /** @param {number | null} count */
  #show(count) {
    this.#shown = count;
    const turn = count === null ? undefined : this.turns[count - 1];
    this.#board.past = count === null ? null : { board: turn?.board ?? this.#stage.setup.start, last: turn ?? null };
    this.#board.render();
    this.#stage.say(null);
  }
}
