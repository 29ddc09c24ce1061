// A button that spins while its work goes on.

import { button } from "../shell/controls.js";
import { el, setAttributes } from "../shell/dom.js";

/**
 * @param {string} label
 * @param {() => Promise<void>} work
 * @param {Parameters<typeof button>[2]} options
 */
export function busyButton(label, work, options) {
  const run = async () => {
    const spinner = element.appendChild(el("span", "spinner"));
    setAttributes(element, { "aria-busy": "true" });
    try {
      await work();
    } finally {
      spinner.remove();
      setAttributes(element, { "aria-busy": null });
    }
  };
  const element = button(label, run, options);
  return element;
}
