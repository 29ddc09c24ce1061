// The figures of a game of Mines that has ended, and the sheet that lists them.

import { el } from "../../shell/dom.js";
import { figureList } from "../../shell/page.js";
import { openSheet } from "../../shell/sheet.js";
import { formatExactTime, formatNumber, formatPercent, formatTime, t } from "../../shell/text.js";

/** @import { MinesClicks, MinesPlay, Outcome } from "#rust" */
/** @typedef {{ play: MinesPlay, elapsedMs: number, outcome: Outcome }} Ending */

/** @param {MinesClicks} clicks */
const total = ({ opens, flags, chords }) => opens + flags + chords;

/** @param {Ending} ending */
export const speedOf = ({ play, elapsedMs }) => (elapsedMs > 0 ? (1000 * play.done) / elapsedMs : 0);

/** @param {Ending} ending */
const efficiencyOf = ({ play }) => play.done / Math.max(1, total(play.useful) + total(play.wasted));

/** The time that the whole board would have taken at the same pace. Null if there is no pace to go by. @param {Ending} ending */
const headingFor = ({ play, elapsedMs, outcome }) =>
  outcome === "lost" && play.done > 1 ? formatTime((elapsedMs * play.board.threeBv) / play.done) : null;

/** @type {(ending: Ending, actions?: HTMLElement[]) => void} */
export function openFigures(ending, actions) {
  const { board, done, useful, wasted } = ending.play;
  const pace = headingFor(ending);
  /** @param {keyof MinesClicks} kind */
  const clicks = (kind) => ({
    label: t(`mines.clicks.${kind}`),
    value: formatNumber(useful[kind] + wasted[kind]),
    detail: wasted[kind] > 0 ? t("mines.wasted", { count: wasted[kind] }) : undefined,
  });
  const result = figureList([
    {
      label: t("play.time"),
      value: formatExactTime(ending.elapsedMs),
      detail: pace ? t("mines.headingForTime", { time: pace }) : undefined,
    },
    { label: t("mines.threeBvRate"), value: formatNumber(speedOf(ending)) },
    { label: t("mines.efficiency"), value: formatPercent(efficiencyOf(ending)) },
    clicks("opens"),
    useful.flags + wasted.flags === 0 ? { ...clicks("flags"), detail: t("mines.noFlags") } : clicks("flags"),
    clicks("chords"),
    { label: t("mines.threeBv"), value: `${formatNumber(done)}/${formatNumber(board.threeBv)}` },
    { label: t("mines.zini"), value: formatNumber(board.zini) },
    {
      label: t("mines.openings"),
      value: formatNumber(board.openings),
      detail: t("mines.islands", { count: board.islands }),
    },
  ]);
  openSheet(t("play.figures"), [result, el("p", "quiet", t("mines.legend"))], actions);
}

/** A result to paste into a chat. It gives nothing of the board away. @type {(name: string, ending: Ending, isAssisted: boolean) => string} */
export function resultAsText(name, ending, isAssisted) {
  const { board, done, useful, wasted } = ending.play;
  const parts = [
    `${t(`records.${ending.outcome}`)} ${formatExactTime(ending.elapsedMs)}`,
    `${t("mines.threeBv")} ${done}/${board.threeBv}`,
    `${t("mines.threeBvRate")} ${formatNumber(speedOf(ending))}`,
    `${t("mines.efficiency")} ${formatPercent(efficiencyOf(ending))}`,
    useful.flags + wasted.flags === 0 && t("mines.noFlags"),
    isAssisted && t("records.assisted"),
  ];
  return `Quintet · ${t("mines.name")} · ${name}\n${parts.filter(Boolean).join(" · ")}`;
}
