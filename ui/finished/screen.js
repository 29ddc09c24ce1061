// The wall of puzzles that were finished on a picture. `finished/PICTURE` opens the newest of that picture.

import { categoryName } from "../games/categories.js";
import { findPicture, setDeleted } from "../library/changes.js";
import { cardText } from "../sending/letter.js";
import { wayButtons } from "../sending/ways.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, loadStyles } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { page, topBar } from "../shell/page.js";
import { renameRoute, showScreen } from "../shell/router.js";
import { openSheet } from "../shell/sheet.js";
import { formatDate, formatTime, t } from "../shell/text.js";
import { tileImage } from "../shell/tile-image.js";
import { toast } from "../shell/toast.js";

/** @import { Finished } from "#rust" */
/** @import { Screen } from "#ui" */

/** @param {Finished} finished */
const describe = ({ game, category, elapsedMs }) => `${categoryName(game, category)} · ${formatTime(elapsedMs)}`;

/** @type {(key: string, className: string) => HTMLElement} */
const picture = (key, className) => tileImage(key, () => el("span", className, icon("picture")), { class: className });

/** @param {number} record */
function askToTakeOff(record) {
  const takeOff = async () => {
    await call("take_off_wall", { record });
    await sheet.close();
    await showScreen();
  };
  const confirm = button(t("finished.takeOff"), takeOff, { look: "primary", action: "confirm-take-off" });
  const sheet = openSheet(t("finished.takeOff"), [el("p", {}, t("finished.takeOffDetail"))], [confirm]);
}

/** @param {string} id */
function keepButton(id) {
  const keep = async () => {
    await setDeleted([id], false);
    element.replaceWith(el("span", { class: "quiet", role: "status" }, t("import.added", { count: 1 })));
  };
  const element = button(t("received.keep"), keep, { action: "keep-picture" });
  return element;
}

/** @param {Finished} finished */
async function openFinished(finished) {
  const { record, game, letter, finishedAt } = finished;
  const hasSeams = game === "jigsaw";
  const isKept = Boolean(await findPicture(finished.picture));
  const card = letter && cardText(letter);
  /** @param {"save" | "share"} way */
  const handOut = async (way) => {
    const isDone = await call("save_finished", { record, way, title: t("finished.save") });
    if (isDone && way === "save") toast(t("finished.saved"));
  };
  const takeOff = () => sheet.close().then(() => askToTakeOff(record));
  const body = [
    picture(hasSeams ? `finished-${record}` : finished.thumbnail, "finished__whole"),
    card && el("blockquote", { class: "greeting", dir: "auto" }, card),
    el("p", "quiet", `${describe(finished)} · ${formatDate(finishedAt * 1000, { dateStyle: "long" })}`),
    el(
      "div",
      "buttons",
      !isKept && keepButton(finished.picture),
      button(t("finished.takeOff"), takeOff, { look: "quiet", action: "take-off" }),
    ),
  ];
  const sheet = openSheet(t(`${game}.name`), body, hasSeams ? wayButtons(t("finished.save"), handOut) : [], {
    accent: game,
  });
}

/** @param {Finished} finished */
function frame(finished) {
  const element = el(
    "button",
    { type: "button", class: "finished", "data-record": finished.record, "data-accent": finished.game },
    picture(finished.thumbnail, "finished__picture"),
    el("span", "finished__name", t(`${finished.game}.name`), finished.letter && icon("present")),
    el("span", "row__detail", describe(finished)),
  );
  element.addEventListener("click", () => openFinished(finished));
  return element;
}

/** @type {Screen} */
export async function finishedScreen(root, [wanted], signal) {
  const [all] = await Promise.all([call("list_finished", {}), loadStyles("finished/finished.css")]);
  if (signal.aborted) return;
  const wall = all.length > 0 ? el("div", "wall", ...all.map(frame)) : el("p", "quiet", t("finished.none"));
  root.classList.add("wall-page");
  page(root, topBar(t("finished.title"), { nested: true }), wall);
  const newest = all.find(({ picture }) => picture === wanted);
  if (!newest) return;
  renameRoute("finished");
  await openFinished(newest);
}
