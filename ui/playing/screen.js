// The screen of a game: `play/KIND`, followed by `practice`, `replay`, `daily/DAY` or `extra/DAY` for a game beside the one in progress.

import { asDaily } from "../daily/board.js";
import { GAMES, KINDS } from "../games/list.js";
import { Controller } from "../play/controller.js";
import { shortcut } from "../play/keys.js";
import { asReplay } from "../play/replay.js";
import { slotOf } from "../play/seats.js";
import { button } from "../shell/controls.js";
import { loadStyles } from "../shell/dom.js";
import { goHome, navigate } from "../shell/router.js";
import { rememberedOptions } from "../shell/settings.js";
import { isSheetOpen, openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { withLetter } from "./letter.js";

/** @import { Kind } from "#rust" */
/** @import { About, Screen } from "#ui" */
/** @import { Surround } from "../play/controller.js" */

/** @param {Controller<Kind>} controller */
async function openOptions(controller) {
  const draft = rememberedOptions(controller.game.kind);
  const deal = { changes: draft };
  const start = async () => {
    await controller.deal(deal);
    await sheet.close();
  };
  const controls = await controller.game.optionControls(draft, controller.session?.setup, deal);
  const openShelf = () => navigate(`shelf/${controller.game.kind}`);
  const shelf = button(t("shelf.title"), openShelf, { icon: "shelf", action: "shelf" });
  shelf.classList.add("sheet__aside");
  if (controller.signal.aborted) return;
  const sheet = openSheet(t("play.options"), controls, [
    shelf,
    button(t("play.newGame"), start, { look: "primary", action: "deal" }),
  ]);
}

/** @param {Controller<Kind>} controller */
async function share({ game, seat, session }) {
  const { shareGame } = await import("../codes/sheets.js");
  const hasEnded = seat.slot === "replay" || Boolean(session?.status.outcome);
  const ownControls = (session && (await game.shareControls?.(session.game))) ?? [];
  await shareGame(seat, { hasPicture: Boolean(session?.picture), hasEnded }, ownControls);
}

/** Adds to a board what a daily, a replay or a friend's letter brings. @type {Surround<Kind>["wrap"]} */
function wrap(stage, board, { day, letter, picture }) {
  const dated = day === null ? board : asDaily(stage, board, day);
  if (stage.seat.slot === "replay") return asReplay(stage, dated);
  return letter ? withLetter(stage, dated, letter, picture) : dated;
}

/** @type {Screen} */
export async function playScreen(root, [name, place, day], signal) {
  const kind = KINDS.find((known) => known === name);
  if (!kind) return goHome();
  const sheets = ["play/frame.css", "play/layouts.css", "board/board.css", `games/${kind}/style.css`];
  const about = /** @type {About<Kind>} */ (GAMES[kind]);
  const [{ game }] = await Promise.all([about.load(), ...sheets.map(loadStyles)]);
  if (signal.aborted) return;
  const seat = { game: kind, slot: slotOf(place, day) };
  const barButtons = [
    button(t("help.title"), async () => (await import("../shell/help.js")).openHelp(kind, game.diagrams), {
      icon: "help",
      look: "icon",
      action: "help",
    }),
    button(t("send.sheet"), () => share(controller), { icon: "share", look: "icon", action: "share" }),
  ];
  if (seat.slot === "main")
    barButtons.push(
      button(t("play.options"), () => openOptions(controller), { icon: "options", look: "icon", action: "options" }),
    );
  /** @type {Controller<Kind>} */
  const controller = new Controller(root, game, seat, { about, menu: barButtons, wrap, signal });

  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    if (isSheetOpen()) return;
    const action = shortcut(event);
    if (action) controller.actions[action]();
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey);
    if (action || (isPlain && controller.key(event))) event.preventDefault();
  };
  addEventListener("keydown", onKey, { signal });
  await controller.open();
}
