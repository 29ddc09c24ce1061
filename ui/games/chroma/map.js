// The map of the journey: its chapters, with the solved boards as a gallery.

import { dealAndShow } from "../../play/dealing.js";
import { solvedCategories } from "../../play/result.js";
import { findBegun, showSeat } from "../../play/seats.js";
import { call, makeQueue } from "../../shell/backend.js";
import { button } from "../../shell/controls.js";
import { el, range } from "../../shell/dom.js";
import { icon } from "../../shell/icons.js";
import { setting } from "../../shell/settings.js";
import { openSheet } from "../../shell/sheet.js";
import { t } from "../../shell/text.js";
import { previewTiling } from "./free-play.js";
import { roundDeal } from "./notes.js";
import { mosaic } from "./swatch.js";

/** @import { ChromaChapter, ChromaTiling } from "#rust" */
/** @import { Stage } from "#ui" */

/** Boards are painted one at a time, so that a long gallery holds up no other command. */
const inTurn = makeQueue();

/** @param {number} round */
async function solvedPicture(round) {
  const board = await call("chroma_preview", {
    options: { free: null },
    request: { round },
    vision: setting("vision"),
  });
  return mosaic(board, "map__picture");
}

/** A chapter's shape, with its colours kept a surprise. @param {ChromaTiling} tiling */
async function blankPicture(tiling) {
  const { outlines } = await previewTiling(tiling);
  return mosaic({ outlines, colours: outlines.map(() => "var(--line)") }, "map__picture mosaic--lined");
}

/**
 * Paints each part when it first comes into view.
 * @param {{ element: HTMLElement, paint: () => Promise<void> }[]} parts
 * @param {Promise<void>} closed
 */
function paintOnSight(parts, closed) {
  const observer = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((change) => change.isIntersecting)) {
      observer.unobserve(target);
      const part = parts.find(({ element }) => element === target);
      inTurn(async () => {
        if (target.isConnected) await part?.paint();
      });
    }
  });
  for (const { element } of parts) observer.observe(element);
  closed.then(() => observer.disconnect());
}

/** @param {Stage<"chroma">} stage */
export async function openMap(stage) {
  const [{ chapters, roundReached }, solved] = await Promise.all([
    call("chroma_journey", {}),
    solvedCategories("chroma"),
  ]);
  const solvedRounds = new Set(solved.flatMap((category) => (category.type === "round" ? category.number : [])));

  /** A round that was begun goes on where it was left. @param {number} round */
  async function play(round) {
    await sheet.close();
    const isMain = stage.seat.slot === "main";
    if (isMain && round === stage.setup.round && !stage.status.outcome) return;
    const begun = await findBegun(
      { game: "chroma", slot: "main" },
      ({ setup }) => setup.round === round,
      ({ category, moves }) => category?.type === "round" && category.number === round && moves > 0,
    );
    if (begun) return showSeat(begun);
    return isMain ? stage.deal(roundDeal(round)) : dealAndShow("chroma", roundDeal(round));
  }

  /** @type {(round: number, chapter: ChromaChapter) => HTMLElement} */
  function entry(round, { lastRound }) {
    const element = button(String(round), () => play(round), { action: `round-${round}` });
    const isShortcut = round > roundReached && round === lastRound;
    const state = solvedRounds.has(round) ? t("picker.done") : isShortcut && t("chroma.shortcut");
    element.title = [t("chroma.round", { number: round }), state].filter(Boolean).join(", ");
    element.setAttribute("aria-label", element.title);
    element.toggleAttribute("disabled", round > roundReached && !isShortcut);
    element.classList.toggle("map__next", round === roundReached);
    if (isShortcut) element.querySelector(".button__label")?.append(icon("step"));
    return element;
  }

  const parts = chapters.map((chapter) => {
    const rounds = range(chapter.lastRound - chapter.firstRound + 1).map((index) => chapter.firstRound + index);
    const entries = rounds.map((round) => entry(round, chapter));
    const name = el("h3", "map__name", `${chapter.number}. ${t(`chroma.theme.${chapter.theme}`)}`);
    const paint = async () => {
      const blank = await blankPicture(chapter.tiling);
      for (const [index, round] of rounds.entries())
        entries[index].prepend(solvedRounds.has(round) ? await solvedPicture(round) : blank.cloneNode(true));
    };
    return { element: el("section", {}, name, el("div", "map__rounds", ...entries)), paint };
  });

  const onwards = button(t("chroma.round", { number: roundReached }), () => play(roundReached), {
    icon: "play",
    look: "primary",
    action: "continue",
  });
  const body = [el("p", "quiet", t("chroma.skipping")), ...parts.map(({ element }) => element)];
  const sheet = openSheet(t("chroma.journey"), body, [onwards]);
  document.querySelector(".map__next")?.scrollIntoView({ block: "center" });
  paintOnSight(parts, sheet.closed);
}
