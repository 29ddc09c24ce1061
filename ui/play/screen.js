// The screen of a game: `play/KIND`, followed by `practice`, `replay`, `daily/DAY` or `expert/DAY` for a game beside the one in progress.

import { GAMES, KINDS } from "../games/list.js";
import { button } from "../shell/controls.js";
import { loadStyles } from "../shell/dom.js";
import { goHome, navigate } from "../shell/router.js";
import { rememberedOptions } from "../shell/settings.js";
import { isSheetOpen, openSheet } from "../shell/sheet.js";
import { t } from "../shell/text.js";
import { Controller } from "./controller.js";
import { shortcut } from "./keys.js";

/** @import { Kind, Slot } from "#rust" */
/** @import { Game, Screen } from "#ui" */

/** @param {Controller<Kind>} controller */
async function openOptions(controller) {
  const draft = rememberedOptions(controller.game.kind);
  const start = async () => {
    await controller.deal(draft);
    await sheet.close();
  };
  const controls = await controller.game.optionControls(draft, controller.session?.setup);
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
  const ownControls = (await game.shareControls?.(seat)) ?? [];
  await shareGame(seat, { hasPicture: Boolean(session?.picture), hasEnded }, ownControls);
}

/** @type {(place: string, day: string) => Slot} */
function slotOf(place, day) {
  if (place === "daily") return { daily: Number(day) };
  if (place === "expert") return { expert: Number(day) };
  return place === "practice" || place === "replay" ? place : "main";
}

/** @type {Screen} */
export async function playScreen(root, [name, place, day], signal) {
  const kind = KINDS.find((known) => known === name);
  if (!kind) return goHome();
  const sheets = ["play/frame.css", "play/layouts.css", "board/board.css", `games/${kind}/style.css`];
  const [module] = await Promise.all([GAMES[kind](), ...sheets.map(loadStyles)]);
  if (signal.aborted) return;
  const [game, seat] = [/** @type {Game<Kind>} */ (module.game), { game: kind, slot: slotOf(place, day) }];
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
  const controller = new Controller(root, game, seat, barButtons, signal);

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
