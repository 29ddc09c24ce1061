// The welcome screen.

import { gameArt, KINDS } from "../games/list.js";
import { call } from "../shell/backend.js";
import { button } from "../shell/controls.js";
import { el, setVars } from "../shell/dom.js";
import { navigate } from "../shell/router.js";
import { t } from "../shell/text.js";

/** @import { Kind } from "#rust" */
/** @import { Screen } from "#ui" */

let welcomed = false;

function title() {
  const letters = [..."Quintet"].map((letter, index) =>
    setVars(el("span", { class: "title__letter", "aria-hidden": "true" }, letter), { index }),
  );
  const dots = KINDS.map((kind, index) => setVars(el("span", { class: "title__dot", "data-accent": kind }), { index }));
  return el(
    "header",
    "title",
    el("div", "title__dots", ...dots),
    el("h1", { class: "title__name", "aria-label": "Quintet" }, ...letters),
    el("p", "title__line", t("home.tagline")),
  );
}

/** @type {(kind: Kind, index: number) => HTMLElement} */
function card(kind, index) {
  const element = el(
    "button",
    { type: "button", class: "card", "data-game": kind, "data-accent": kind },
    gameArt(kind, "card__art"),
    el(
      "span",
      "card__words",
      el("span", "card__name", t(`${kind}.name`)),
      el("span", "card__line", t(`${kind}.tagline`)),
    ),
  );
  element.addEventListener("click", () => navigate(`play/${kind}`));
  return setVars(element, { index });
}

/** @param {Kind[]} solved */
export function dailyDots(solved) {
  return el(
    "span",
    "dots",
    ...KINDS.map((kind) => el("span", { class: solved.includes(kind) && "dots__done", "data-accent": kind })),
  );
}

/** @type {(line: HTMLElement, dots: HTMLElement) => Promise<void>} */
async function showProgress(line, dots) {
  const today = (await import("../daily/days.js")).localDay();
  const { solved, streak } = await call("daily_progress", { today });
  const done = solved.filter(([day]) => day === today).map(([, kind]) => kind);
  dots.replaceWith(dailyDots(done));
  if (streak > 0)
    line.textContent = `${t("daily.count", { count: done.length, total: KINDS.length })} · ${t("daily.streak", { count: streak })}`;
}

function todaysFive() {
  const [line, dots] = [el("span", "card__line", t("daily.tagline")), dailyDots([])];
  const element = el(
    "button",
    { type: "button", class: "today", "data-action": "daily" },
    el("span", "card__words", el("span", "card__name", t("daily.title")), line),
    dots,
  );
  element.addEventListener("click", () => navigate("daily"));
  // Later, so that the first frame waits neither for Rust nor for the time zone tables.
  requestAnimationFrame(() => showProgress(line, dots));
  return element;
}

/** @type {Screen} */
export async function homeScreen(root) {
  const open = async (/** @type {string} */ name) =>
    name === "code" ? (await import("../codes/sheets.js")).enterCode() : navigate(name);
  const links = /** @type {const} */ ([
    ["shelf", "shelf"],
    ["library", "picture"],
    ["records", "records"],
    ["code", "code"],
    ["settings", "options"],
    ["about", "info"],
  ]);
  const buttons = links.map(([name, icon]) =>
    button(t(`${name}.title`), () => open(name), { icon, look: "action", action: name }),
  );
  root.classList.add("home");
  root.classList.toggle("home--arriving", !welcomed);
  welcomed = true;
  root.append(
    el("div", "home__scroll", title(), el("div", "home__cards", ...KINDS.map(card)), todaysFive()),
    el("nav", "home__links", ...buttons),
  );
}
