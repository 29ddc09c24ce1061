// The bar at the top of a screen, and the layout of screens that scroll.

import { button } from "./controls.js";
import { el } from "./dom.js";
import { goBack, goHome } from "./router.js";
import { t } from "./text.js";

/** @import { Child } from "./dom.js" */

/**
 * @param {string} title
 * @param {{ subtitle?: HTMLElement, actions?: Child[], nested?: boolean }} [options]
 */
export function topBar(title, { subtitle, actions = [], nested = false } = {}) {
  const back = nested
    ? button(t("action.back"), goBack, { icon: "back", look: "icon", action: "back" })
    : button(t("action.home"), goHome, { icon: "back", look: "icon", action: "home" });
  const heading = el("div", "bar__heading", el("h1", "bar__title", title), subtitle);
  return el("header", "bar", back, heading, el("div", "bar__actions", ...actions));
}

/**
 * @param {HTMLElement} root
 * @param {HTMLElement} bar
 * @param {Child[]} content
 */
export function page(root, bar, ...content) {
  const label = bar.querySelector("h1")?.textContent;
  const scroller = el(
    "div",
    { class: "page__scroll", tabindex: 0, role: "group", "aria-label": label },
    el("div", "page__content", ...content),
  );
  root.classList.add("page");
  root.append(bar, scroller);
  return scroller;
}

/** @type {(title: string, ...content: Child[]) => HTMLElement} */
export const section = (title, ...content) => el("section", "section", el("h2", "section__title", title), ...content);

/** @param {{ label: string, value: string, detail?: string }[]} figures */
export function figureList(figures) {
  const items = figures.map(({ label, value, detail }) =>
    el(
      "div",
      {},
      el("dt", "row__detail", label),
      el("dd", "figure-list__value", value),
      detail && el("dd", "row__detail", detail),
    ),
  );
  return el("dl", "figure-list", ...items);
}
