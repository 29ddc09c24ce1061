// The screen of a game.

import { asDaily } from "../daily/board.js";
import { GAMES } from "../games/list.js";
import { Controller } from "../play/controller.js";
import { shortcut } from "../play/keys.js";
import { asReplay } from "../play/replay.js";
import { button } from "../shell/controls.js";
import { navigate } from "../shell/router.js";
import { isSimple } from "../shell/settings.js";
import { isSheetOpen, openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { withLetter } from "./letter.js";

/** @import { Kind } from "#rust" */
/** @import { About } from "#ui" */
/** @import { Opening } from "./load.js" */
/** @import { Surround } from "../play/controller.js" */

/** @param {Controller<Kind>} controller */
async function chooseGame({ game, session, deal }) {
  const { openStartSheet } = await import("../play/start-sheet.js");
  await openStartSheet(game, { current: session?.setup }, deal);
}

/** @param {Controller<Kind>} controller */
async function share({ game, seat, session }) {
  const { shareGame } = await import("../codes/sheets.js");
  const hasEnded = seat.slot === "replay" || Boolean(session?.status.outcome);
  const hasProgress = !hasEnded && Boolean(session?.status.played);
  const ownControls = (session && (await game.shareControls?.(session.game))) ?? [];
  await shareGame(seat, { hasPicture: Boolean(session?.picture), hasEnded, hasProgress }, ownControls);
}

/** Adds to a board what a daily, a replay or a friend's letter brings. @type {Surround<Kind>["wrap"]} */
function wrap(stage, board, { day, letter, picture }) {
  const dated = day === null ? board : asDaily(stage, board, day);
  if (stage.seat.slot === "replay") return asReplay(stage, dated);
  return letter ? withLetter(stage, dated, letter, picture) : dated;
}

/** @type {(root: HTMLElement, opening: Opening, signal: AbortSignal) => Promise<void>} */
export async function playScreen(root, { game, seat, inProgress }, signal) {
  const kind = seat.game;
  const about = /** @type {About<Kind>} */ (GAMES[kind]);
  const openHelp = async () => (await import("../shell/help.js")).openHelp(kind, game.diagrams);
  const openPreferences = async () => openSheet(t("play.preferences"), (await game.preferences?.()) ?? []);
  const menu = [
    button(t("send.sheet"), () => share(controller), { icon: "share", action: "share" }),
    button(t("help.title"), openHelp, { icon: "help", action: "help" }),
    button(t("shelf.title"), () => navigate(`shelf/${kind}`), { icon: "shelf", action: "shelf" }),
  ];
  if (game.preferences)
    menu.push(button(t("play.preferences"), openPreferences, { icon: "options", action: "preferences" }));
  /** @type {Controller<Kind>} */
  const controller = new Controller(root, game, seat, {
    about,
    menu,
    choose: () => chooseGame(controller),
    wrap,
    signal,
  });

  /** The board has the first say, because its keys may go by their places and not by their letters. @param {KeyboardEvent} event */
  const onKey = (event) => {
    const isOnButton = event.target instanceof HTMLButtonElement && !event.target.matches("[data-cell]");
    if (isSheetOpen() || (isOnButton && ["Enter", " "].includes(event.key))) return;
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (isPlain && controller.key(event)) return event.preventDefault();
    const action = shortcut(event);
    if (!action || (isSimple() && action !== "hint")) return;
    event.preventDefault();
    controller.actions[action]();
  };
  addEventListener("keydown", onKey, { signal });
  await controller.open(inProgress);
}
