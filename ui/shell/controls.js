// The app's buttons and form controls.

import { clamp, el, setAttributes, setVars } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";

/** @import { IconName } from "./icons.js" */

/**
 * @typedef {object} ButtonOptions
 * @property {IconName} [icon]
 * @property {"primary" | "quiet" | "icon" | "tool" | "action"} [look]
 * @property {string} [action]
 * @property {boolean} [repeats] Every press counts, even while the work of the last one goes on.
 */

/** The looks whose label is, or may become, too small to see. They repeat it as a tooltip. */
const LOOKS_WITH_TOOLTIP = ["icon", "tool", "action"];

/**
 * A press is ignored until the promise of the last one has settled, so a double tap does the work once.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {ButtonOptions} [options]
 */
export function button(label, onPress, { icon: name, look, action, repeats = false } = {}) {
  const attributes = {
    type: "button",
    class: look ? `button button--${look}` : "button",
    "data-action": action,
    "data-repeats": repeats,
    title: LOOKS_WITH_TOOLTIP.includes(look ?? "") && label,
  };
  const element = el(
    "button",
    attributes,
    name && icon(name),
    el("span", look === "icon" ? "unseen" : "button__label", label),
  );
  let isBusy = false;
  element.addEventListener("click", async () => {
    if (isBusy) return;
    const work = onPress();
    if (repeats || !(work instanceof Promise)) return;
    isBusy = true;
    try {
      await work;
    } finally {
      isBusy = false;
    }
  });
  return element;
}

/** A button as data, for a message to show. @typedef {ButtonOptions & { id: string, label: string, run: () => unknown }} Action */

/** @type {(id: string, label: string, run: () => unknown, options?: ButtonOptions) => Action} */
export const action = (id, label, run, options) => ({ id, label, run, ...options });

/** @param {Action} action */
export const buttonFor = ({ id, label, run, ...options }) => button(label, run, { ...options, action: id });

/**
 * Not `disabled`: a press may be meant for the board that the queued moves will leave, and focus must not be lost.
 * @type {(element: HTMLElement, isUsable: boolean) => void}
 */
export const enable = (element, isUsable) => setAttributes(element, { "aria-disabled": !isUsable && "true" });

/**
 * A tool that stays pressed.
 * @param {string} label
 * @param {ButtonOptions & { pressed?: boolean }} options
 * @param {(pressed: boolean) => unknown} onChange
 */
export function toggleButton(label, { pressed = false, ...options }, onChange) {
  const flip = () => {
    if (element.hasAttribute("aria-disabled")) return;
    setPressed(element, !isPressed(element));
    onChange(isPressed(element));
  };
  const element = button(label, flip, { ...options, look: "tool" });
  setPressed(element, pressed);
  return element;
}

/** @param {HTMLElement} element */
export const isPressed = (element) => element.getAttribute("aria-pressed") === "true";

/** @type {(element: HTMLElement, pressed: boolean) => void} */
export const setPressed = (element, pressed) => setAttributes(element, { "aria-pressed": String(pressed) });

let groups = 0;

/**
 * One choice among a few, as radio buttons.
 * @template T
 * @param {string} label
 * @param {{ value: T, label: string, detail?: string, sample?: Node }[]} choices
 * @param {T} chosen
 * @param {(value: T) => unknown} onChange
 */
export function choice(label, choices, chosen, onChange) {
  const name = `choice-${++groups}`;
  const items = choices.map(({ value, label, detail, sample }) => {
    const input = el("input", {
      type: "radio",
      class: "choice__input",
      name,
      value: String(value),
      checked: value === chosen,
    });
    input.addEventListener("change", () => onChange(value));
    const words = [label && el("span", {}, label), detail && el("span", "choice__detail", detail)];
    return el("label", "choice__item", input, sample, ...words);
  });
  return el("fieldset", "field", el("legend", "field__label", label), el("div", "choice", ...items));
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {HTMLElement} control
 */
function row(label, detail, control) {
  return el("label", "row", el("span", "row__words", label, detail && el("span", "row__detail", detail)), control);
}

/**
 * @param {string} label
 * @param {string} detail
 * @param {boolean} on
 * @param {(on: boolean) => unknown} onChange
 */
export function toggle(label, detail, on, onChange) {
  const input = el("input", { type: "checkbox", role: "switch", class: "switch", checked: on });
  input.addEventListener("change", () => onChange(input.checked));
  return row(label, detail, input);
}

/**
 * @param {string} label
 * @param {{ min: number, max: number, step: number, value: number, describe?: (value: number) => string }} scale
 * @param {(value: number) => unknown} onChange
 */
export function slider(label, { describe, ...scale }, onChange) {
  const input = el("input", { type: "range", class: "slider", ...scale });
  const element = row(label, describe?.(scale.value) ?? "", input);
  input.addEventListener("input", () => {
    element.querySelector(".row__detail")?.replaceChildren(describe?.(input.valueAsNumber) ?? "");
    onChange(input.valueAsNumber);
  });
  return element;
}

/**
 * One choice among many, in one row.
 * @type {(label: string, choices: { value: string, label: string }[], chosen: string, onChange: (value: string) => unknown) => HTMLElement}
 */
export function menu(label, choices, chosen, onChange) {
  const options = choices.map(({ value, label }) => el("option", { value, selected: value === chosen }, label));
  const select = el("select", "menu", ...options);
  select.addEventListener("change", () => onChange(select.value));
  return row(label, "", el("span", "menu__box", select, icon("forward")));
}

/** Controls that most players never need, folded away. @type {(label: string, ...content: HTMLElement[]) => HTMLElement} */
export function disclosure(label, ...content) {
  return el("details", "disclosure", el("summary", "row", label, icon("forward")), el("div", "section", ...content));
}

/**
 * People type 10,000, 10.000 and 10 000, and a Chinese keyboard gives full-width digits. A mark that no group of digits
 * follows begins a fraction, which is dropped.
 * @param {string} text
 */
function readWholeNumber(text) {
  const ungrouped = text.normalize("NFKC").replace(/[\s,.'’](?=(\d\d,)*\d{3}(?!\d))/g, "");
  return Math.trunc(Number(ungrouped.replace(",", "."))) || 0;
}

/**
 * A whole number. The buttons stay within the limits; a typed number goes to Rust, which states them if need be.
 * @param {string} label
 * @param {{ min: number, max: number, value: number }} scale
 * @param {(value: number) => unknown} onChange
 */
export function stepper(label, { min, max, value }, onChange) {
  const input = el("input", {
    type: "text",
    inputmode: "numeric",
    class: "stepper__input",
    value,
    "aria-label": label,
  });
  const typed = () => clamp(readWholeNumber(input.value), 0, 2 ** 31);
  // What was understood is shown, in case it is not what was meant.
  input.addEventListener("change", () => {
    input.value = String(typed());
  });
  const fitDigits = () => setVars(input, { digits: input.value.length });
  fitDigits();
  input.addEventListener("input", () => {
    fitDigits();
    onChange(typed());
  });
  /** @param {number} by */
  const nudge = (by) => {
    input.value = String(clamp(typed() + by, min, max));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  };
  const less = button(t("control.less", { label }), () => nudge(-1), { icon: "minus", look: "icon" });
  const more = button(t("control.more", { label }), () => nudge(1), { icon: "plus", look: "icon" });
  return el("div", "row", el("span", "row__words", label), el("div", "stepper", less, input, more));
}
