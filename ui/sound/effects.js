// Soft synthesised sounds for moves and results.

import { tone } from "./composer.js";
import { audioContext, keepAwake } from "./context.js";

/** Frequencies, how many seconds apart they are played, and how long each rings. */
const PHRASES = {
  move: { frequencies: [440], gap: 0, release: 0.12 },
  snap: { frequencies: [1320, 330], gap: 0.018, release: 0.05 },
  won: { frequencies: [587, 740, 880, 1175], gap: 0.11, release: 1.1 },
  lost: { frequencies: [294, 220], gap: 0.11, release: 1.1 },
  drawn: { frequencies: [440, 440], gap: 0.11, release: 1.1 },
};

/** Long enough for any phrase to ring out. */
const AWAKE_MILLIS = 3000;

/** @type {Map<string, number>} */
const lastPlayedAt = new Map();

/** @param {keyof typeof PHRASES} name */
export function playSound(name) {
  const context = audioContext();
  // Without a sink the clock stands still, and sounds that never end would pile up.
  if (!context || context.currentTime === lastPlayedAt.get(name)) return;
  lastPlayedAt.set(name, context.currentTime);
  const { frequencies, gap, release } = PHRASES[name];
  const letSleep = keepAwake();
  setTimeout(letSleep, AWAKE_MILLIS);
  for (const [index, frequency] of frequencies.entries()) {
    tone(context.destination, {
      frequency,
      at: context.currentTime + 0.01 + gap * index,
      level: 0.09,
      attack: 0.006,
      release,
    });
  }
}
