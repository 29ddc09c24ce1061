// One icon style: round strokes on a grid of 24.

import { svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";
const PATHS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  close: "M6 6l12 12M18 6 6 18",
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H11",
  redo: "M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H13",
  restart: "M4 4.5v5h5M4.5 9.5a8 8 0 1 1-.3 4.2",
  rotate: "M20 4.5v5h-5M19.5 9.5a8 8 0 1 0 .3 4.2",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3.5-4 3.5-8a6.5 6.5 0 0 0-13 0c0 4 3.5 4.5 3.5 8z",
  options:
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5zM9.5 14.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  picture:
    "M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4zM4 16l5-5 8.5 9M15.5 8.5v.1",
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  crop: "M7 3v14h14M3 7h14v14",
  rename: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  delete: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  check: "M5 12.5l4.5 4.5L19 7.5",
  play: "M8 5.5v13L18.5 12z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  step: "M6 6v12l9-6zM18.5 6v12",
  peek: "M2.5 12S6 5.5 12 5.5 21.5 12 21.5 12 18 18.5 12 18.5 2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  numbers: "M10 4 8 20M16 4l-2 16M5 9h15M4 15h15",
  zoomIn: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5M10.5 8v5",
  zoomOut: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5 20 20M8 10.5h5",
  list: "M9 6.5h11M9 12h11M9 17.5h11M4.5 6.5v.1M4.5 12v.1M4.5 17.5v.1",
  learn: "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5v13",
  star: "M12 3.5l2.6 5.5 5.9.8-4.3 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.3-4.2 5.9-.8z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  odds: "M18 5 6 19M7.5 5a2.3 2.3 0 1 0 0 4.6A2.3 2.3 0 0 0 7.5 5zM16.5 14.4a2.3 2.3 0 1 0 0 4.6 2.3 2.3 0 0 0 0-4.6z",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
}
