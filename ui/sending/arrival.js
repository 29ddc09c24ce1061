// Welcomes the puzzles that have just been opened. They are on the shelf already, and wait there if this is closed.

import { categoryName } from "../games/categories.js";
import { gamePicture } from "../games/picture.js";
import { resumeGame, showSeat } from "../play/seats.js";
import { button, buttonFor } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigateFromHome } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { toast } from "../shell/toast.js";
import { cardText, describeResult, watchAction } from "./letter.js";

/** @import { Arrival } from "#rust" */

/** @param {Arrival["letter"]} letter */
function wrapping(letter) {
  const names = cardText({ ...letter, message: "" });
  return el("div", "wrapping", icon("present"), names && el("p", { class: "greeting", dir: "auto" }, names));
}

/** @param {Arrival} arrival */
function openArrival({ entry, letter, seat }) {
  const { id, game: kind, category } = entry;
  const play = async () => showSeat(seat ?? (await resumeGame(id)));
  const canWatch = letter.result !== null && !letter.hidesPicture;
  const watch = buttonFor(watchAction(kind, id, {}));
  const isPresent = Boolean(letter.to || letter.from || letter.hidesPicture);
  const words = el(
    "div",
    "arrival__words",
    el("h3", "arrival__name", t(`${kind}.name`)),
    category !== null && el("p", "quiet", categoryName(kind, category)),
    letter.result && el("p", {}, describeResult(kind, letter.result)),
    letter.hidesPicture && el("p", {}, t("received.hidden")),
    letter.message && el("p", {}, t("received.hasMessage")),
  );
  openSheet(
    t(letter.isBoardFile ? "received.board" : "received.title"),
    [
      el(
        "div",
        { class: "arrival", "data-accent": kind },
        isPresent ? wrapping(letter) : gamePicture(entry, "arrival__picture"),
        words,
      ),
    ],
    [...(canWatch ? [watch] : []), button(t("code.play"), play, { look: "primary", action: "play-received" })],
  );
}

/** @param {Arrival[]} arrivals At least one. */
export async function welcome(arrivals) {
  await Promise.all([loadStyles("sending/sending.css"), navigateFromHome("shelf")]);
  if (arrivals.length === 1) openArrival(arrivals[0]);
  else toast(t("received.several", { count: arrivals.length }));
}
