// One game on the shelf. A deleted game's row stays in place and offers Undo, so that each deletion has its own.

import { formatDay } from "../daily/days.js";
import { categoryName } from "../games/categories.js";
import { gameArt } from "../games/list.js";
import { enqueue } from "../play/session.js";
import { call, tileUrl } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { announce, el, fill } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { formatTime, t } from "../shell/text.js";

/** @import { AppError, ShelfEntry } from "#rust" */

/** The game's picture, or its art if it has none or the photo has gone. @param {ShelfEntry} entry */
function picture({ game, thumbnail }) {
  const art = gameArt(game, "shelved__picture");
  if (!thumbnail) return art;
  const image = el("img", { class: "shelved__picture", alt: "", loading: "lazy", draggable: "false" });
  image.addEventListener("error", () => image.replaceWith(art));
  image.src = tileUrl(thumbnail);
  return image;
}

/** @param {ShelfEntry} entry */
function describeBoard({ category, day }) {
  if (day !== null) return `${t("daily.title")} · ${formatDay(day)}`;
  return category && categoryName(category);
}

/** @param {ShelfEntry} entry */
function describePlay({ damaged, moves, elapsedMs, assisted }) {
  if (damaged) return t("shelf.cannotResume");
  const parts = [t("records.moves", { count: moves }), formatTime(elapsedMs)];
  if (assisted) parts.push(t("records.assisted"));
  return parts.join(" · ");
}

/** The picture and the words of a row. @type {(entry: ShelfEntry, age: string) => HTMLElement[]} */
function summary(entry, age) {
  const board = describeBoard(entry);
  const name = el("span", "shelved__name", t(`${entry.game}.name`));
  const words = el(
    "span",
    "shelved__words",
    el("span", "shelved__head", name, el("span", "row__detail", age)),
    board && el("span", "shelved__board", board),
    el("span", "row__detail", describePlay(entry)),
  );
  return [picture(entry), words];
}

/**
 * @param {ShelfEntry} listed
 * @param {string} age When the game was left, in words.
 * @param {AbortSignal} signal Aborts when the shelf is left.
 */
export function shelfRow(listed, age, signal) {
  const entry = { ...listed };
  const { id, game } = entry;
  const row = el("li", { class: "shelved", "data-shelved": id, "data-accent": game });
  const name = t(`${game}.name`);
  let resuming = false;

  async function resume() {
    if (resuming) return;
    resuming = true;
    try {
      await enqueue(() => call("resume_game", { id }));
    } catch (error) {
      resuming = false;
      showRefusal(/** @type {AppError} */ (error));
      throw error;
    }
    if (!signal.aborted) await navigate(`play/${game}`, { replace: true });
  }

  /** Brings the row up to date with why its game did not resume. @param {AppError} error */
  function showRefusal({ code }) {
    if (code === "notOnShelf") row.remove();
    if (code !== "damagedGame") return;
    entry.damaged = true;
    showGame();
  }

  /** @param {boolean} deleted */
  async function setDeleted(deleted) {
    await enqueue(() => call("set_game_deleted", { id, deleted }));
    const hadFocus = row.contains(document.activeElement);
    if (deleted) showDeleted();
    else showGame();
    if (hadFocus) row.querySelector("button")?.focus();
  }

  function resumeButton() {
    const attributes = { type: "button", class: "shelved__game", "data-action": "resume-game" };
    const element = el("button", attributes, ...summary(entry, age));
    element.addEventListener("click", resume);
    return element;
  }

  function showGame() {
    const main = entry.damaged ? el("div", "shelved__game", ...summary(entry, age)) : resumeButton();
    const remove = button(t("shelf.delete", { game: name }), () => setDeleted(true), {
      icon: "delete",
      look: "icon",
      action: "delete-game",
    });
    row.dataset.state = entry.damaged ? "damaged" : "shelved";
    fill(row, main, remove);
  }

  function showDeleted() {
    const text = t("shelf.deleted", { game: name });
    const undo = button(t("action.undo"), () => setDeleted(false), { look: "quiet", action: "undelete-game" });
    // The row keeps its height, so that the next row does not slide under the finger.
    row.style.minHeight = `${row.getBoundingClientRect().height}px`;
    row.dataset.state = "deleted";
    fill(row, el("p", "shelved__deleted", text), undo);
    announce(text);
  }

  showGame();
  return row;
}
