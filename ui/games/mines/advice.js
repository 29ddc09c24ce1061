// Shows Rust's advice on a Mines board: hints, the odds, and what could have been done before a loss.

import { setAttributes } from "../../shell/dom.js";
import { formatNumber, t } from "../../shell/text.js";
import { describeBest, explain, percent } from "./sentences.js";

/** @import { Stage } from "#ui" */
/** @import { Viewport } from "./viewport.js" */

export class Advice {
  showsOdds = false;
  /** @type {Map<number, string>} */
  #marks = new Map();
  /** @type {Set<HTMLElement>} */
  #marked = new Set();
  /** @type {Set<HTMLElement>} */
  #withOdds = new Set();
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
    this.drawMarks();
  }

  /** Cells come and go as the view moves, so this is called after every move of the view too. */
  drawMarks() {
    for (const element of this.#marked) element.removeAttribute("data-mark");
    this.#marked.clear();
    for (const [cell, mark] of this.#marks) {
      const element = this.#viewport.cells.at(cell);
      element?.setAttribute("data-mark", mark);
      if (element) this.#marked.add(element);
    }
  }

  /** @param {boolean} moved The board changed, and not just the view. */
  refresh(moved) {
    const { start } = this.#stage.view;
    if (moved) {
      this.review = "";
      this.#mark(start === null ? [] : [[start, "start"]]);
      if (start !== null) this.#viewport.reveal(start);
    }
    if (moved && this.#stage.status.outcome === "lost") this.#reviewLoss();
    if (this.showsOdds && !this.#stage.status.outcome) this.#askOdds();
    else this.#drawOdds([]);
  }

  async hint() {
    if (this.#stage.status.outcome) return;
    const hint = await this.#stage.ask({ hint: this.#viewport.cursor });
    if (hint?.kind === "start") this.#stage.say({ text: t(hint.cell === null ? "mines.first" : "error.startHere") });
    if (hint?.kind === "odds") {
      this.#pointAt(hint.best?.[0], "guess");
      this.#stage.say({ text: describeBest(hint) });
    }
    if (hint?.kind !== "deduction") return;
    const mark = hint.rule.kind === "crowded" ? "doubt" : hint.wrongFlags ? "unflag" : hint.areMines ? "mine" : "safe";
    /** @type {(cells: number[], mark: string) => [number, string][]} */
    const marked = (cells, mark) => cells.map((cell) => [cell, mark]);
    this.#mark([...marked(hint.numbers, "number"), ...marked(hint.cells, mark)]);
    this.#viewport.reveal(hint.cells[0]);
    this.#stage.say({ text: explain(hint, this.#stage.setup.width) });
  }

  /** @type {(cell: number | undefined, mark: string) => void} */
  #pointAt(cell, mark) {
    if (cell === undefined) return;
    this.#mark([[cell, mark]]);
    this.#viewport.reveal(cell);
  }

  async #reviewLoss() {
    const found = await this.#stage.lookUp("odds");
    if (found?.kind !== "odds") return;
    const safe = found.odds.filter(([, chance]) => chance === 0).map(([cell]) => cell);
    if (safe.length > 0) this.#mark(safe.map((cell) => [cell, "safe"]));
    else if (found.best?.[1] === 0) this.#pointAt(found.best[0], "safe");
    this.review = t(
      found.best?.[1] === 0 ? "mines.review.safe" : found.exact ? "mines.review.none" : "mines.review.noneFound",
      { count: safe.length || 1 },
    );
    this.#stage.say(null);
  }

  async #askOdds() {
    this.#askAgain = this.#asking;
    if (this.#asking) return;
    this.#asking = true;
    const found = await this.#stage.ask("odds");
    this.#asking = false;
    if (!this.showsOdds || this.#stage.status.outcome || this.#stage.signal.aborted) return;
    if (this.#askAgain) this.#askOdds();
    this.#drawOdds(found?.kind === "odds" ? found.odds : [], found?.kind === "odds" && !found.exact);
    if (found?.kind !== "odds") return;
    if (found.best && found.best[1] > 0) this.#mark([[found.best[0], "guess"]]);
    this.#stage.say({ text: describeBest(found) });
  }

  /** @type {(odds: [number, number][], estimated?: boolean) => void} */
  #drawOdds(odds, estimated = false) {
    const stale = this.#withOdds;
    this.#withOdds = new Set();
    for (const [cell, chance] of odds) {
      const element = this.#viewport.cells.at(cell);
      if (!element) continue;
      const text = `${estimated && chance % 1 ? "~" : ""}${formatNumber(percent(chance))}`;
      setAttributes(element, {
        "data-odds": text,
        "data-risk": Math.ceil(chance * 4 - 1e-9),
        "aria-description": t("mines.odds.cell", { chance: text }),
      });
      stale.delete(element);
      this.#withOdds.add(element);
    }
    for (const element of stale)
      setAttributes(element, { "data-odds": null, "data-risk": null, "aria-description": null });
  }
}
