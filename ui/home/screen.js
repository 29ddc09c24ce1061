// The welcome screen. Its first frame needs nothing from Rust: what is the player's own comes later, into places kept for it.

import { dailyDots, gameArt, KINDS, THE_FIVE } from "../games/list.js";
import { button } from "../shell/controls.js";
import { el, fill, setVars } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Screen } from "#ui" */

let welcomed = false;

/** @param {HTMLElement} lead The tagline, or the game to continue. */
function title(lead) {
  const letters = [..."Quintet"].map((letter, index) =>
    setVars(el("span", { class: "title__letter", "aria-hidden": "true" }, letter), { index }),
  );
  const dots = THE_FIVE.map((kind, index) =>
    setVars(el("span", { class: "title__dot", "data-accent": kind }), { index }),
  );
  return el(
    "header",
    "title",
    el("div", "title__dots", ...dots),
    el("h1", { class: "title__name", "aria-label": "Quintet" }, ...letters),
    lead,
  );
}

/** @type {(kind: Kind, index: number, open: (route: string) => unknown) => HTMLElement} */
function card(kind, index, open) {
  const element = el(
    "button",
    { type: "button", class: "card", "data-game": kind, "data-accent": kind },
    gameArt(kind, "card__art"),
    el("span", "card__name", t(`${kind}.name`)),
    el("span", "card__line", t(`${kind}.tagline`)),
  );
  element.addEventListener("click", () => open(`play/${kind}`));
  return setVars(element, { index });
}

/** @param {(route: string) => unknown} open */
function todaysFive(open) {
  const line = el("span", "card__line", t("daily.tagline"));
  const dots = el("span", {}, dailyDots([]));
  const element = el(
    "button",
    { type: "button", class: "today", "data-action": "daily" },
    el("span", "card__name", t("daily.title")),
    dots,
    line,
  );
  element.addEventListener("click", () => open("daily"));
  /** @param {Kind[]} solved */
  const showSolved = (solved) => fill(dots, dailyDots(solved));
  return { element, line, showSolved };
}

function links() {
  const places = /** @type {const} */ ([
    ["shelf", "shelf"],
    ["records", "records"],
    ["settings", "options"],
  ]);
  const buttons = places.map(([name, icon]) =>
    button(t(`${name}.title`), () => navigate(name), { icon, look: "action", action: name }),
  );
  return el("nav", "home__links", ...buttons);
}

/** A frame callback runs before its frame is painted, and a timer set from it runs after. */
const nextPaint = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** @type {Screen} */
export async function homeScreen(root, _path, signal) {
  // The screen stays up while the next one loads, and a second press must not open that again.
  const open = (/** @type {string} */ route) => {
    if (!signal.aborted) navigate(route);
  };
  const lead = el("div", "title__lead", el("p", "title__line", t("home.tagline")));
  const cards = el("div", "home__cards", ...KINDS.map((kind, index) => card(kind, index, open)));
  const today = todaysFive(open);
  const photos = el("section", "photos");
  const atLaunch = !welcomed;
  welcomed = true;
  root.classList.add("home");
  root.classList.toggle("home--arriving", atLaunch);
  root.append(el("div", "home__scroll", title(lead), cards, el("div", "home__more", today.element, photos), links()));

  if (atLaunch) await nextPaint();
  if (signal.aborted) return;
  // Awaited, so that the focus can return to a photo or to the game to continue.
  await Promise.all([
    import("./continue.js").then(({ showGameToContinue }) => showGameToContinue(lead, signal)),
    import("./today.js").then(({ showToday }) => showToday(today.line, today.showSolved, signal)),
    import("./photos.js").then(({ showPhotos }) => showPhotos(photos, signal)),
  ]);
  import("./reminder.js").then(({ remindOfBackup }) => remindOfBackup(signal));
  import("../playing/load.js").then(({ loadAhead }) => loadAhead(signal));
}
