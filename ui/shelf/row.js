// One game on the shelf. A deleted game's row stays in place and offers Undo, so that each deletion has its own.

import { boardName, describeProgress } from "../games/categories.js";
import { gamePicture } from "../games/picture.js";
import { resumeGame, showSeat } from "../play/seats.js";
import { enqueue } from "../play/session.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { announce, el, fill } from "../shell/dom.js";
import { formatTime, t } from "../shell/text.js";

/** @import { AppError, ShelfEntry } from "#rust" */

/** @param {ShelfEntry} entry */
function describePlay(entry) {
  const { damaged, received, moves, elapsedMs, assisted } = entry;
  if (damaged) return t("shelf.cannotResume");
  if (received && moves === 0) return t(entry.isBoardFile ? "received.board" : "received.title");
  const parts = [describeProgress(entry), formatTime(elapsedMs)];
  if (assisted) parts.push(t("records.assisted"));
  return parts.join(" · ");
}

/** The picture and the words of a row. @type {(entry: ShelfEntry, age: HTMLElement | null) => HTMLElement[]} */
export function summary(entry, age) {
  const board = boardName(entry);
  const name = el("span", "shelved__name", t(`${entry.game}.name`));
  const words = el(
    "span",
    "shelved__words",
    el("span", "shelved__head", name, age),
    board && el("span", "shelved__board", board),
    el("span", "row__detail", describePlay(entry)),
  );
  return [gamePicture(entry, "shelved__picture"), words];
}

/** Hands the focus to the nearest row, or to the list's scroller, before the row goes. @param {HTMLElement} row */
function removeRow(row) {
  if (row.contains(document.activeElement)) {
    const scroller = /** @type {HTMLElement} */ (row.closest(".page__scroll"));
    const rows = [...scroller.querySelectorAll(".shelved:not([hidden])")];
    const place = rows.indexOf(row);
    const neighbour = rows[place + 1] ?? rows[place - 1];
    (neighbour?.querySelector("button") ?? scroller).focus();
  }
  row.remove();
}

/**
 * @param {ShelfEntry} listed
 * @param {HTMLElement} age When the game was left, in words.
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
    const seat = await resumeGame(id).catch((error) => {
      resuming = false;
      showRefusal(error);
      throw error;
    });
    if (!signal.aborted) await showSeat(seat);
  }

  /** Brings the row up to date with why its game did not resume. @param {AppError} error */
  function showRefusal({ code }) {
    if (code === "notOnShelf") removeRow(row);
    if (code !== "damagedGame") return;
    entry.damaged = true;
    showGame();
  }

  /** @param {boolean} deleted */
  async function setDeleted(deleted) {
    await enqueue(() => call("set_games_deleted", { ids: [id], deleted }));
    if (deleted) showDeleted();
    else showGame();
  }

  /** Replaces what the row holds, and keeps the focus if it had it. @param {HTMLElement[]} parts */
  function refill(...parts) {
    const hadFocus = row.contains(document.activeElement);
    fill(row, ...parts);
    if (hadFocus) row.querySelector("button")?.focus();
  }

  function resumeButton() {
    const attributes = { type: "button", class: "shelved__game", "data-action": "resume-game", "data-entry": id };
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
    refill(main, remove);
  }

  function showDeleted() {
    const text = t("shelf.deleted", { game: name });
    const undo = button(t("action.undo"), () => setDeleted(false), { look: "quiet", action: "undelete-game" });
    // The row keeps its height, so that the next row does not slide under the finger.
    row.style.minHeight = `${row.getBoundingClientRect().height}px`;
    row.dataset.state = "deleted";
    refill(el("p", "shelved__deleted", text), undo);
    announce(text);
  }

  showGame();
  return row;
}
