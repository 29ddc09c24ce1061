// What is said when a game of Slide has been solved, and the sheet with its figures.

import { nextPictureAction } from "../../board/picture-tools.js";
import { figuresAction, solvedNote } from "../../play/result.js";
import { call } from "../../shell/backend.js";
import { el, setVars } from "../../shell/dom.js";
import { figureList, section } from "../../shell/page.js";
import { openSheet } from "../../shell/sheet.js";
import { formatExactTime, formatNumber, t } from "../../shell/text.js";
import { averageFigures } from "./records.js";

/** @import { SlideSplit, Status } from "#rust" */
/** @import { Note, Stage, StandingOf } from "#ui" */

/** @param {Status} status */
const tilesPerSecond = ({ moves, elapsedMs }) => formatNumber((1000 * moves) / Math.max(1, elapsedMs));

/** A bar for each row, as long as its moves. @param {SlideSplit[]} splits */
function splitChart(splits) {
  const most = Math.max(1, ...splits.map(({ moves }) => moves));
  const nameOf = (/** @type {number} */ index) =>
    index === splits.length - 1 ? t("slide.lastRows") : t("slide.row", { number: index + 1 });
  const lines = splits.map(({ moves, ms }, index) => {
    const bar = setVars(el("span", moves === most ? "splits__bar splits__bar--most" : "splits__bar"), {
      share: moves / most,
    });
    const time = ms === null ? "" : formatExactTime(ms);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, nameOf(index)),
      el("td", {}, bar),
      el("td", {}, formatNumber(moves)),
      el("td", {}, time),
    );
  });
  const costliest = nameOf(splits.findIndex(({ moves }) => moves === most));
  return section(
    t("slide.splits"),
    el("table", "splits", ...lines),
    el("p", "quiet", t("slide.mostMoves", { part: costliest })),
  );
}

/** @param {Stage<"slide">} stage */
async function raceAverages({ setup: { mode, width, height } }) {
  if (mode !== "race") return [];
  const standings = /** @type {StandingOf<"slide">[]} */ (await call("standings", { game: "slide" }));
  const race = standings.find(({ group, assisted }) => {
    const category = typeof group === "string" ? null : group.category;
    return !assisted && category?.type === "race" && category.width === width && category.height === height;
  });
  return race ? averageFigures(race) : [];
}

/** @param {Stage<"slide">} stage */
async function openFigures(stage) {
  const review = await stage.query("review");
  const averages = await raceAverages(stage);
  if (!review || stage.signal.aborted) return;
  const { status, par } = stage;
  const figures = [
    { label: t("play.time"), value: formatExactTime(status.elapsedMs) },
    { label: t("play.moves"), value: formatNumber(status.moves) },
  ];
  if (par) figures.push({ label: t("play.par"), value: formatNumber(par.moves) });
  figures.push({ label: t("slide.runs"), value: formatNumber(review.runs) });
  figures.push({ label: t("slide.pace"), value: tilesPerSecond(status) });
  openSheet(t("play.figures"), [figureList([...figures, ...averages]), splitChart(review.splits)]);
}

/** @type {(stage: Stage<"slide">) => Note} */
export function endingNote(stage) {
  const figures = figuresAction(() => openFigures(stage));
  const { mode } = stage.setup;
  const note = solvedNote(stage, nextPictureAction(stage), figures);
  if (mode !== "race" || stage.status.assisted) return note;
  const text = t("slide.raced", { count: stage.status.moves, pace: tilesPerSecond(stage.status) });
  return { ...note, title: formatExactTime(stage.status.elapsedMs), text };
}
