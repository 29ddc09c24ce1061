// The way to a day's second puzzle of a game. It stands apart, because it is no part of the five or of their streak.

import { GAMES } from "../games/list.js";
import { showSeat } from "../play/seats.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { formatExactTime, formatTime, t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { About } from "#ui" */

/**
 * @param {Kind} game
 * @param {NonNullable<About<Kind>["extraDaily"]>} row
 * @param {AbortSignal} signal
 */
export function makeExtraDaily(game, { id, label, detail, icon }, signal) {
  const format = GAMES[game].isLeisurely ? formatTime : formatExactTime;
  let shownDay = 0;
  const play = async () => {
    if (!signal.aborted) await showSeat({ game, slot: { extra: shownDay } });
  };
  const line = el("span", "row__detail");
  const element = button(t(label), play, { icon, look: "quiet", action: id });
  element.classList.add("daily__extra");
  element.dataset.accent = game;
  element.append(line);
  return {
    element,
    /** @param {number} day */
    async show(day) {
      shownDay = day;
      setText(line, t(detail));
      const played = await call("open_game", { seat: { game, slot: { extra: day } } });
      // The first ending is the one that counts.
      const record = played?.record;
      if (record && day === shownDay) setText(line, `${t(`records.${record.outcome}`)} · ${format(record.elapsedMs)}`);
    },
  };
}
