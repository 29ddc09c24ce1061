// WebKit keeps, for ever, every style that it works out under a new set of custom properties: 10 kB for a moved piece.

/** About 3 MB of styles. */
const RESTYLES_KEPT = 300;
let restyles = 0;
let purges = 0;

/** A change of the root's line height empties that cache. The body sets its own, so nothing moves. */
export function forgetOldStyles() {
  // Chromium, the only other engine that shows the app, has no such leak.
  if (navigator.userAgent.includes("Chrome/")) return;
  purges++;
  document.documentElement.style.lineHeight = String(1 + (purges % 100) / 100);
}

export function countRestyle() {
  restyles++;
  if (restyles % RESTYLES_KEPT === 0) forgetOldStyles();
}
