// The way back into the game that was played last. It takes the tagline's place, so nothing moves when it comes.

import { boardName, describeProgress } from "../games/categories.js";
import { gamePicture } from "../games/picture.js";
import { routeTo } from "../play/seats.js";
import { call } from "../shell/backend.js";
import { el, fill } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { ShelfEntry } from "#rust" */

/** @param {ShelfEntry} entry */
function describe(entry) {
  return [describeProgress(entry), boardName(entry)].filter(Boolean).join(" · ");
}

/** @type {(place: HTMLElement, signal: AbortSignal) => Promise<void>} */
export async function showGameToContinue(place, signal) {
  const found = await call("game_to_continue", {});
  if (!found) return;
  const { seat, entry } = found;
  const element = el(
    "button",
    { type: "button", class: "continue", "data-action": "continue-game", "data-accent": seat.game },
    gamePicture(entry, "continue__picture"),
    el(
      "span",
      "card__words",
      el("span", "continue__name", t("home.continue", { game: t(`${seat.game}.name`) })),
      el("span", "continue__line", describe(entry)),
    ),
    icon("play"),
  );
  element.addEventListener("click", () => {
    if (!signal.aborted) navigate(routeTo(seat));
  });
  fill(place, element);
}
