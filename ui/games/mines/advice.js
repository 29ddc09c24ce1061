// Shows Rust's advice on a Mines board: hints, the odds, and what could have been done before a loss.

import { setAttributes } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";
import { describeBest, explain, percent } from "./sentences.js";

/** @import { MinesDeduction } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

/** @type {(cells: number[], mark: string) => [number, string][]} */
export const marked = (cells, mark) => cells.map((cell) => [cell, mark]);

/** What a deduction says of its cells. @param {MinesDeduction} deduction */
function verdictOf({ rule, wrongFlags, areMines }) {
  if (rule.kind === "crowded") return "doubt";
  if (wrongFlags) return "unflag";
  return areMines ? "mine" : "safe";
}

/** The cells that it is about come first. @param {MinesDeduction} deduction */
export function marksOf(deduction) {
  return [...marked(deduction.cells, verdictOf(deduction)), ...marked(deduction.numbers, "number")];
}

/** The band of colour for a chance: 0 for none, and then 1 to 4 by quarters, with a rounding error allowed for. @param {number} chance */
const riskOf = (chance) => Math.ceil(chance * 4 - 1e-9);

export class Advice {
  showsOdds = false;
  /** @type {Map<number, string>} */
  #marks = new Map();
  /** @type {Set<HTMLElement>} */
  #marked = new Set();
  /** @type {Set<HTMLElement>} */
  #withOdds = new Set();
  /** The marks are a hint's, whose sentence is on show. */
  #isHinting = false;
  #asking = false;
  #askAgain = false;
  /** After a loss: what the player could have done. */
  review = "";
  #stage;
  #viewport;

  /** @param {Stage<"mines">} stage @param {Viewport} viewport */
  constructor(stage, viewport) {
    this.#stage = stage;
    this.#viewport = viewport;
  }

  /** @param {[number, string][]} marks */
  #mark(marks) {
    this.#marks = new Map(marks);
    this.#isHinting = false;
    this.#drawMarks();
  }

  /** Marks cells and brings them into view, or as many as fit from the first on. @param {[number, string][]} marks */
  show(marks) {
    this.#mark(marks);
    this.#viewport.reveal(marks.map(([cell]) => cell));
  }

  /** Call when the view has moved, because cells come and go with it. A hint's sentence goes when its cells do. */
  followView() {
    this.#drawMarks();
    if (!this.#isHinting || this.#marked.size > 0) return;
    this.#mark([]);
    this.#stage.say(null);
  }

  #drawMarks() {
    for (const element of this.#marked) element.removeAttribute("data-mark");
    this.#marked.clear();
    for (const [cell, mark] of this.#marks) {
      const element = this.#viewport.cells.at(cell);
      if (!element) continue;
      element.setAttribute("data-mark", mark);
      this.#marked.add(element);
    }
  }

  /** @param {boolean} moved The board changed, and not just the view. */
  refresh(moved) {
    const { start } = this.#stage.view;
    if (moved) {
      this.review = "";
      if (start === null) this.#mark([]);
      else this.show([[start, "start"]]);
    }
    if (moved && this.#stage.status.outcome === "lost" && !this.#stage.setup.drill) this.#reviewLoss();
    if (this.showsOdds && !this.#stage.status.outcome) this.#askOdds();
    else this.#drawOdds([]);
  }

  async hint() {
    if (this.#stage.status.outcome) return;
    const hint = await this.#stage.help("hint", this.#viewport.cursor);
    if (hint?.kind === "start") this.#stage.say({ text: t(hint.cell === null ? "mines.first" : "error.startHere") });
    if (hint?.kind === "odds") this.#showHint(marked(hint.best ? [hint.best[0]] : [], "guess"), describeBest(hint));
    if (hint?.kind === "deduction") this.#showHint(marksOf(hint), explain(hint, this.#stage.setup.width));
  }

  /** @type {(marks: [number, string][], text: string) => void} */
  #showHint(marks, text) {
    this.show(marks);
    this.#isHinting = marks.length > 0;
    this.#stage.say({ text });
  }

  async #reviewLoss() {
    const { last } = this.#stage.view;
    if (last === null) return;
    this.#viewport.reveal([last]);
    const found = await this.#stage.help("odds");
    if (!found) return;
    const safe = new Set(found.odds.filter(([, chance]) => chance === 0).map(([cell]) => cell));
    if (found.nearest !== null) safe.add(found.nearest);
    this.#mark(marked([...safe], "safe"));
    this.#viewport.reveal([last, found.nearest ?? last]);
    const unsafe = found.exact ? "mines.review.none" : "mines.review.noneFound";
    this.review = t(safe.size > 0 ? "mines.review.safe" : unsafe, { count: safe.size });
    this.#stage.say(null);
  }

  async #askOdds() {
    this.#askAgain = this.#asking;
    if (this.#asking) return;
    this.#asking = true;
    const found = await this.#stage.help("odds");
    this.#asking = false;
    if (!this.showsOdds || this.#stage.status.outcome || this.#stage.signal.aborted) return;
    if (this.#askAgain) this.#askOdds();
    if (!found) return this.#drawOdds([]);
    this.#drawOdds(found.odds, !found.exact);
    // A hint that is on show has more to say.
    if (this.#isHinting) return;
    if (found.best) {
      const [cell, chance] = found.best;
      if (chance > 0) this.#mark([[cell, "guess"]]);
    }
    this.#stage.say({ text: describeBest(found) });
  }

  /** @type {(odds: [number, number][], estimated?: boolean) => void} */
  #drawOdds(odds, estimated = false) {
    const stale = this.#withOdds;
    this.#withOdds = new Set();
    for (const [cell, chance] of odds) {
      const element = this.#viewport.cells.at(cell);
      if (!element) continue;
      const isRough = estimated && chance !== 0 && chance !== 1;
      const text = `${isRough ? "~" : ""}${formatNumber(percent(chance))}`;
      setAttributes(element, {
        "data-odds": text,
        "data-risk": riskOf(chance),
        "aria-description": t("mines.odds.cell", { chance: text }),
      });
      stale.delete(element);
      this.#withOdds.add(element);
    }
    for (const element of stale)
      setAttributes(element, { "data-odds": null, "data-risk": null, "aria-description": null });
  }
}
