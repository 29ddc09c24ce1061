// Puts Rust's advice on a Mines board into words.

import { clamp } from "../../shell/dom.js";
import { t } from "../../shell/text.js";

/** @import { MinesDeduction, MinesOdds } from "#rust" */

/** Only what is proven reads 0 or 100. @param {number} chance */
export const percent = (chance) =>
  chance === 0 || chance === 1 ? chance * 100 : clamp(Math.round(chance * 100), 1, 99);

/**
 * Two equal numbers are told apart by where they lie.
 * @param {{ first: number, second: number }} pair
 * @param {number[]} cells
 * @param {number} columns
 */
function nameEach({ first, second }, cells, columns) {
  const inOneRow = Math.floor(cells[0] / columns) === Math.floor(cells[1] / columns);
  /** @type {("left" | "right" | "upper" | "lower")[]} */
  const places = inOneRow ? ["left", "right"] : ["upper", "lower"];
  if (cells[0] > cells[1]) places.reverse();
  const [one, other] = [first, second].map((number, index) =>
    t(`mines.which.${first === second ? places[index] : "lit"}`, { number }),
  );
  return { first: one, second: other };
}

/** What follows for the cells that a deduction is about. @param {MinesDeduction} deduction */
function conclusion({ cells, areMines, wrongFlags }) {
  const count = cells.length;
  if (wrongFlags) return t("mines.so.wrongFlag", { count });
  return t(areMines ? "mines.so.mine" : "mines.so.safe", { count });
}

/** @type {(deduction: MinesDeduction, columns: number) => string} */
export function explain(deduction, columns) {
  const { rule, numbers, areMines } = deduction;
  if (rule.kind === "crowded") return t("mines.hint.crowded", rule);
  const result = conclusion(deduction);
  if (rule.kind === "several") return t("mines.hint.several", { result });
  if (rule.kind === "total")
    return t(rule.left === 0 ? "mines.hint.noneLeft" : "mines.hint.total", { count: rule.left, result });
  if (rule.kind === "single") {
    if (areMines) return t("mines.hint.full", { ...rule, result });
    return t(rule.number === 0 ? "mines.hint.empty" : "mines.hint.met", { ...rule, result });
  }
  return t(areMines ? "mines.hint.pairMines" : "mines.hint.pairSafe", {
    ...nameEach(rule, numbers, columns),
    count: rule.shared,
    result,
  });
}

/** @param {MinesOdds} odds */
export function describeBest({ best, exact, whole }) {
  if (!best) return t("mines.hint.nothingInView");
  const [, risk] = best;
  if (risk === 0) return t(exact ? "mines.odds.safe" : "mines.odds.safeEstimate");
  const chance = percent(risk);
  if (exact) return t("mines.hint.guess", { chance });
  return t(whole ? "mines.hint.guessEstimate" : "mines.hint.guessInView", { chance });
}
