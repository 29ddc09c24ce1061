// Small helpers for building the page. Text always goes in as text, never as markup.

import { countRestyle } from "./webkit.js";

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * Sets attributes. False and null remove one; true leaves it empty.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) {
      element.removeAttribute(name);
      continue;
    }
    const text = value === true ? "" : String(value);
    if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
}

/**
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/** Changes the text in place, which repaints no more than the text. @type {(element: Element, text: string) => void} */
export function setText(element, text) {
  const node = element.firstChild ?? element.appendChild(new Text());
  if (node.nodeValue !== text) node.nodeValue = text;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string | Attributes} attributes A string is the class.
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  setAttributes(element, typeof attributes === "string" ? { class: attributes } : attributes);
  fill(element, ...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * Sets custom properties, which the content security policy allows where it forbids a style attribute.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Record<string, string | number>} values
 */
export function setVars(element, values) {
  for (const [name, value] of Object.entries(values)) element.style.setProperty(`--${name}`, String(value));
  if (element.isConnected) countRestyle();
  return element;
}

/** @type {(element: Element, signal: AbortSignal, resized: () => void) => void} */
export function watchSize(element, signal, resized) {
  const observer = new ResizeObserver(resized);
  observer.observe(element);
  signal.addEventListener("abort", () => observer.disconnect());
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} path From the UI's root. Resolves once the styles apply. */
export function loadStyles(path) {
  if (!stylesheets.has(path)) {
    const link = el("link", { rel: "stylesheet", href: path });
    stylesheets.set(path, new Promise((resolve) => link.addEventListener("load", resolve)));
    document.head.append(link);
  }
  return stylesheets.get(path);
}

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {number} millis */
export const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** What is announced in one go, such as a move and the win that it brings, is all kept. */
let isAnnouncing = false;

/** @param {string} text Read out by screen readers. */
export function announce(text) {
  const announcer = document.getElementById("announcer");
  if (!isAnnouncing) announcer?.replaceChildren();
  announcer?.append(el("p", {}, text));
  isAnnouncing = true;
  setTimeout(() => {
    isAnnouncing = false;
  });
}

/** Whether an event is in a field that takes text. @param {Event} event */
export const isTyping = ({ target }) => target instanceof Element && target.matches("textarea, input[type='text']");
