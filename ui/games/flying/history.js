// The list of turns beside the board, and looking back through them without changing the game.

import { action, button, toggleButton } from "../../shell/controls.js";
import { el, setAttributes } from "../../shell/dom.js";
import { focusWithin } from "../../shell/focus.js";
import { t } from "../../shell/text.js";
import { changeSetting, setting } from "./about.js";
import { describeTurn, notation } from "./words.js";

/** @import { FlyingTurn } from "#rust" */
/** @import { Note, Stage } from "#ui" */
/** @import { FlyingBoard } from "./board.js" */

/** Every other turn begins a numbered pair, as in chess. @type {(turn: FlyingTurn, index: number) => string} */
const turnLabel = (turn, index) => (index % 2 === 0 ? `${index / 2 + 1}. ${notation(turn)}` : notation(turn));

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
    this.button = toggleButton(
      t("flying.turns"),
      { icon: "list", action: "turns", pressed: setting("flyingTurns") },
      (on) => {
        changeSetting("flyingTurns", on);
        this.#show(null);
      },
    );
  }

  update() {
    const { turnsKept, turns } = this.#stage.view;
    this.turns.splice(turnsKept, Infinity, ...turns);
    this.#shown = null;
    this.#board.past = null;
    this.#board.hidesArrows = false;
    this.#board.lastTurn = this.turns.at(-1);
  }

  /** The game's own note with the list, or while looking back, a note of the turn in view. @type {(own: Note) => Note} */
  addTo(own) {
    if (!setting("flyingTurns")) return own;
    const id = `turns ${this.#stage.game.id} ${this.#shown} ${this.turns.map(notation)}`;
    const list = { id, build: () => this.#list() };
    if (this.#shown === null) return { ...own, isOptional: false, actions: [list, ...(own.actions ?? [])] };
    const close = action("present", t("flying.present"), () => this.#show(null), { look: "quiet" });
    const turn = this.turns[this.#shown - 1];
    return { text: turn ? describeTurn(this.#stage.setup, turn) : t("flying.start"), actions: [list, close] };
  }

  #list() {
    if (this.turns.length === 0) return el("p", "quiet", t("flying.noTurns"));
    const current = this.#shown ?? this.turns.length;
    const labels = this.turns.map(turnLabel);
    const entries = [t("flying.startShort"), ...labels].map((label, count) => {
      const entry = button(label, () => this.#pick(count), {
        look: "quiet",
        action: count > 0 ? "turn" : "first-position",
      });
      setAttributes(entry, { "aria-current": count === current && "step", tabindex: count === current ? 0 : -1 });
      return entry;
    });
    const list = el("div", { class: "turns", role: "group", "aria-label": t("flying.turns") }, ...entries);
    list.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
      if (!step) return;
      event.stopPropagation();
      event.preventDefault();
      entries[current + step]?.click();
    });
    requestAnimationFrame(() => entries[current].scrollIntoView({ block: "nearest", inline: "center" }));
    return list;
  }

  /** The list is built anew, so the focus is handed on. @param {number} count */
  #pick(count) {
    this.#show(count === this.turns.length ? null : count);
    focusWithin(document, ".turns [aria-current]");
  }

  /** @param {number} count */
  #positionAfter(count) {
    const turn = this.turns[count - 1];
    return turn ? { board: turn.board, last: turn } : { board: this.#stage.setup.start, last: null };
  }

  /** @param {number | null} count */
  #show(count) {
    this.#shown = count;
    this.#board.past = count === null ? null : this.#positionAfter(count);
    this.#board.hidesArrows = count !== null;
    this.#board.render();
    this.#stage.say(null);
  }
}
