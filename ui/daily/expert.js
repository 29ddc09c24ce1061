// The way to a day's second board of Mines. It stands apart, because it is no part of the five or of their streak.

import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, setText } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { formatExactTime, t } from "../shell/text.js";

/** @param {AbortSignal} signal */
export function makeExpertDaily(signal) {
  let shownDay = 0;
  const play = async () => {
    if (!signal.aborted) await navigate(`play/mines/expert/${shownDay}`);
  };
  const line = el("span", "row__detail");
  const element = button(t("daily.expert"), play, { icon: "flag", look: "quiet", action: "expert-daily" });
  element.classList.add("daily__expert");
  element.dataset.accent = "mines";
  element.append(line);
  return {
    element,
    /** @param {number} day */
    async show(day) {
      shownDay = day;
      setText(line, t("daily.expertDetail"));
      const game = await call("open_game", { seat: { game: "mines", slot: { expert: day } } });
      const status = game?.status;
      if (status?.outcome && day === shownDay)
        setText(line, `${t(`records.${status.outcome}`)} · ${formatExactTime(status.elapsedMs)}`);
    },
  };
}
