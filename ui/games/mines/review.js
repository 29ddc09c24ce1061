// Marks the moments of a replay that are worth a second look, and goes from one to the next.

import { Moments } from "../../play/moments.js";
import { formatExactTime, t } from "../../shell/text.js";
import { marked, marksOf } from "./advice.js";
import { explain } from "./sentences.js";

/** @import { MinesMoment, MinesRemark } from "#rust" */
/** @import { Stage } from "#ui" */
/** @import { Advice } from "./advice.js" */

/** Rust reviews no board of more cells. */
const MOST_CELLS = 40_000;

/** @type {(remark: MinesRemark, columns: number) => string} */
function describe(remark, columns) {
  if (remark.kind === "guess") return t("mines.review.guess", { count: remark.safe.length });
  const reason = remark.settledBy ? explain(remark.settledBy, columns) : t("mines.review.none");
  return `${t("mines.review.stall", { time: formatExactTime(remark.waitMs) })} ${reason}`;
}

/** @param {MinesRemark} remark */
function marksFor(remark) {
  if (remark.kind === "guess") return [...marked(remark.guessed, "guess"), ...marked(remark.safe, "safe")];
  return remark.settledBy ? marksOf(remark.settledBy) : [];
}

export class Review {
  /** Null until Rust has answered. @type {MinesMoment[] | null} */
  #moments = null;
  #isAsking = false;
  #stage;
  #advice;
  #steps;

  /** @param {Stage<"mines">} stage @param {Advice} advice */
  constructor(stage, advice) {
    this.#stage = stage;
    this.#advice = advice;
    this.#steps = new Moments(stage, () => this.#moments ?? []);
    this.tools = this.#steps.buttons;
  }

  /** A guess that follows a stall says more than the stall does. */
  get #present() {
    return this.#moments?.findLast(({ played }) => played === this.#stage.status.played);
  }

  /** What to say of the position in view, if anything. */
  text() {
    if (this.#present) return describe(this.#present.remark, this.#stage.setup.width);
    if (!this.#moments || this.#stage.status.played > 0) return undefined;
    const guesses = this.#moments.filter(({ remark }) => remark.kind === "guess").length;
    const summary = guesses === 0 ? t("mines.review.clean") : t("mines.review.guesses", { count: guesses });
    return this.#moments.length === 0 ? summary : `${summary} ${t("review.prompt")}`;
  }

  /** Call after each step. */
  follow() {
    if (!this.#moments) this.#ask();
    this.#steps.follow();
    if (this.#present) this.#advice.show(marksFor(this.#present.remark));
  }

  /** A step calls the work off, and then it is asked for again. */
  async #ask() {
    const { width, height } = this.#stage.setup;
    if (this.#isAsking || width * height > MOST_CELLS) return;
    this.#isAsking = true;
    const { played } = this.#stage.status;
    const moments = await this.#stage.query("review");
    await this.#stage.settled();
    this.#isAsking = false;
    if (!moments && played !== this.#stage.status.played) this.#ask();
    if (!moments) return;
    this.#moments = moments;
    this.follow();
    this.#stage.say(null);
  }
}
