// Tells a screen that time has passed, so that what it says of today stays true.

import { localDay, MINUTE_MILLIS } from "./days.js";

/**
 * Calls `tick` as each minute begins, and when the app comes back. One long timer would not do: timers stand still
 * while a device sleeps, and know nothing of a change of time zone.
 * @param {AbortSignal} signal
 * @param {() => unknown} tick
 */
export function watchMinutes(signal, tick) {
  if (signal.aborted) return;
  let timer = 0;

  function waitForNextMinute() {
    clearTimeout(timer);
    timer = setTimeout(wake, MINUTE_MILLIS - (Date.now() % MINUTE_MILLIS));
  }

  function wake() {
    waitForNextMinute();
    if (!document.hidden) tick();
  }

  document.addEventListener("visibilitychange", wake, { signal });
  addEventListener("focus", wake, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  waitForNextMinute();
}

/**
 * Calls `show` with today, at once and then whenever the date changes. Resolves after the first call.
 * @param {AbortSignal} signal
 * @param {(today: number) => Promise<void>} show
 */
export function followToday(signal, show) {
  let shown = localDay();
  watchMinutes(signal, () => {
    if (localDay() === shown) return;
    shown = localDay();
    show(shown);
  });
  return show(shown);
}
