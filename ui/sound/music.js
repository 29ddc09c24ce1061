// Starts and stops the music, with fades.

import { setting } from "../shell/settings.js";
import { compose } from "./composer.js";
import { audioContext, keepAwake } from "./context.js";

const FADE_SECONDS = 1.5;
const LOOK_AHEAD_SECONDS = 3;

let wanted = false;
/** @type {{ volume: GainNode, timer: number, letSleep: () => void } | null} */
let playing = null;

/** @type {(volume: GainNode, level: number) => void} */
function fade(volume, level) {
  volume.gain.setTargetAtTime(level, volume.context.currentTime, FADE_SECONDS / 5);
}

/** Follows the settings and the window. Call it after either changes. */
export function updateMusic() {
  const audible = wanted && setting("music") && !document.hidden;
  const context = audible && !playing ? audioContext() : null;
  if (context) {
    const volume = new GainNode(context, { gain: 0 });
    volume.connect(context.destination);
    const writeUntil = compose(volume, Math.random);
    const write = () => writeUntil(context.currentTime + LOOK_AHEAD_SECONDS);
    write();
    playing = { volume, timer: setInterval(write, 1000), letSleep: keepAwake() };
  }
  if (!playing) return;
  const { volume, timer, letSleep } = playing;
  // Squared, because loudness is heard on a roughly logarithmic scale.
  fade(volume, audible ? (setting("musicVolume") / 100) ** 2 * 2 : 0);
  if (audible) return;
  playing = null;
  clearInterval(timer);
  setTimeout(() => {
    volume.disconnect();
    letSleep();
  }, 1500 * FADE_SECONDS);
}

/** @param {boolean} on */
export function wantMusic(on) {
  wanted = on;
  updateMusic();
}

document.addEventListener("visibilitychange", updateMusic);
