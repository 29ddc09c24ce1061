// Soft synthesised sounds for moves and results.

import { tone } from "./composer.js";
import { audioContext, keepAwake } from "./context.js";

/** Frequencies, played one after another. */
const PHRASES = { move: [440], won: [587, 740, 880, 1175], lost: [294, 220], drawn: [440, 440] };

let lastPlayedAt = -1;

/** @param {keyof typeof PHRASES} name */
export function playSound(name) {
  const context = audioContext();
  // Without a sink the clock stands still, and sounds that never end would pile up.
  if (!context || context.currentTime === lastPlayedAt) return;
  lastPlayedAt = context.currentTime;
  setTimeout(keepAwake(), 3000);
  for (const [index, frequency] of PHRASES[name].entries()) {
    tone(context.destination, {
      frequency,
      at: context.currentTime + 0.01 + 0.11 * index,
      level: 0.09,
      attack: 0.006,
      release: name === "move" ? 0.12 : 1.1,
    });
  }
}
