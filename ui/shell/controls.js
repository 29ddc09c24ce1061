// The app's buttons and form controls.

import { clamp, el, setAttributes } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./text.js";

/** @import { IconName } from "./icons.js" */

/**
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {{ icon?: IconName, look?: "primary" | "quiet" | "icon" | "tool" | "action" | "wide-only", action?: string }} [options]
 */
export function button(label, onPress, { icon: name, look, action } = {}) {
  const element = el(
    "button",
    {
      type: "button",
      class: look ? `button button--${look}` : "button",
      "data-action": action,
      title: look === "icon" && label,
    },
    name && icon(name),
    el("span", look === "icon" ? "unseen" : "button__label", label),
  );
  element.addEventListener("click", () => onPress());
  return element;
}

/**
 * A tool that stays pressed.
 * @param {string} label
 * @param {{ icon: IconName, action: string, pressed?: boolean }} options
 * @param {(pressed: boolean) => unknown} onChange
 */
export function toggleButton(label, { pressed = false, ...options }, onChange) {
  const element = button(
    label,
    () => {
      setPressed(element, !isPressed(element));
      onChange(isPressed(element));
    },
    { ...options, look: "tool" },
  );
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
    const words = [el("span", {}, label), detail && el("span", "choice__detail", detail)];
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
  // People type 10,000 and 10 000, and a Chinese keyboard gives full-width digits.
  const typed = () =>
    clamp(Math.trunc(Number(input.value.normalize("NFKC").replace(/[\s,']|\.(?=\d{3})/g, ""))) || 0, 0, 2 ** 31);
  input.addEventListener("input", () => onChange(typed()));
  /** @param {number} by */
  const nudge = (by) => {
    input.value = String(clamp(typed() + by, min, max));
    onChange(typed());
  };
  const less = button(t("control.less", { label }), () => nudge(-1), { icon: "minus", look: "icon" });
  const more = button(t("control.more", { label }), () => nudge(1), { icon: "plus", look: "icon" });
  return el("div", "row", el("span", "row__words", label), el("div", "stepper", less, input, more));
}
