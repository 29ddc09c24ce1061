// Puts Rust's advice on a Mines board into words.

import { t } from "../../shell/text.js";

/** @import { MinesDeduction, MinesHint } from "#rust" */

/** @typedef {Extract<MinesHint, { kind: "odds" }>} Odds */

/** Only what is proven reads 0 or 100. @param {number} chance */
export const percent = (chance) =>
  chance === 0 || chance === 1 ? chance * 100 : Math.min(99, Math.max(1, Math.round(chance * 100)));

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

/** @type {(deduction: MinesDeduction, columns: number) => string} */
export function explain({ rule, numbers, cells, areMines, wrongFlags }, columns) {
  const count = cells.length;
  if (rule.kind === "crowded") return t("mines.hint.crowded", rule);
  const result = t(wrongFlags ? "mines.so.wrongFlag" : areMines ? "mines.so.mine" : "mines.so.safe", { count });
  if (rule.kind === "several") return t("mines.hint.several", { result });
  if (rule.kind === "total")
    return t(rule.left === 0 ? "mines.hint.noneLeft" : "mines.hint.total", { count: rule.left, result });
  if (rule.kind === "single")
    return t(areMines ? "mines.hint.full" : rule.number === 0 ? "mines.hint.empty" : "mines.hint.met", {
      ...rule,
      result,
    });
  return t(areMines ? "mines.hint.pairMines" : "mines.hint.pairSafe", {
    ...nameEach(rule, numbers, columns),
    count: rule.shared,
    result,
  });
}

/** @param {Odds} odds */
export function describeBest({ best, exact, whole }) {
  if (!best) return t("mines.hint.nothingInView");
  if (best[1] === 0) return t(exact ? "mines.odds.safe" : "mines.odds.safeEstimate");
  const chance = percent(best[1]);
  return t(exact ? "mines.hint.guess" : whole ? "mines.hint.guessEstimate" : "mines.hint.guessInView", { chance });
}
