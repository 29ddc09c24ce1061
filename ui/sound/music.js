// Starts and stops the music, with fades.

import { slider } from "../shell/controls.js";
import { changeSetting, setting } from "../shell/settings.js";
import { t } from "../shell/text.js";
import { compose } from "./composer.js";
import { audioContext, keepAwake } from "./context.js";

const FADE_SECONDS = 1.5;
/** Half as long again as the fade, so that it has ended. */
const SLEEP_AFTER_MILLIS = 1.5 * FADE_SECONDS * 1000;
const LOOK_AHEAD_SECONDS = 3;

let wanted = false;
/**
 * Made once and only ever faded: WebKit never frees notes that are disconnected before they end.
 * @type {{ volume: GainNode, write: () => void } | undefined}
 */
let band;
/** @type {{ timer: number, letSleep: () => void } | null} */
let playing = null;

/** @param {AudioContext} context */
function formBand(context) {
  const volume = new GainNode(context, { gain: 0 });
  volume.connect(context.destination);
  const writeUntil = compose(volume, Math.random);
  return { volume, write: () => writeUntil(context.currentTime + LOOK_AHEAD_SECONDS) };
}

/** Follows the settings and the window. Call it after either changes. */
function updateMusic() {
  const audible = wanted && setting("music") && !document.hidden;
  const context = audible && !playing ? audioContext() : null;
  if (context) {
    band ??= formBand(context);
    band.write();
    playing = { timer: setInterval(band.write, 1000), letSleep: keepAwake() };
  }
  if (!band || !playing) return;
  // Squared, because loudness is heard on a roughly logarithmic scale.
  const level = audible ? (setting("musicVolume") / 100) ** 2 * 2 : 0;
  band.volume.gain.setTargetAtTime(level, band.volume.context.currentTime, FADE_SECONDS / 5);
  if (audible) return;
  clearInterval(playing.timer);
  setTimeout(playing.letSleep, SLEEP_AFTER_MILLIS);
  playing = null;
}

/** @param {boolean} on */
export function wantMusic(on) {
  wanted = on;
  updateMusic();
}

document.addEventListener("visibilitychange", updateMusic);

export function volumeSlider() {
  return slider(t("settings.musicVolume"), { min: 5, max: 100, step: 5, value: setting("musicVolume") }, (volume) => {
    changeSetting("musicVolume", volume);
    updateMusic();
  });
}
