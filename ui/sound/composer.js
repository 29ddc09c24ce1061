// Slow, soft music that never repeats: long chords drift under a few bell notes, all from one pentatonic scale.

import { clamp } from "../shell/dom.js";

/** Semitones of the major pentatonic, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const LOW_D = 146.83;
/** The melody wanders by these steps of the scale, between these degrees. */
const MELODY_STEPS = [-2, -1, -1, 1, 1, 2];
const MELODY_RANGE = { low: 6, high: 13 };
/** Two voices slightly apart beat slowly against each other. */
const DETUNINGS = [0.9988, 1.0012];
const ECHOES = [
  { delayTime: 0.47, pan: -0.7 },
  { delayTime: 0.71, pan: 0.7 },
];

/** @param {number} degree Steps of the scale above low D. It may be negative. */
function pitch(degree) {
  const octave = Math.floor(degree / SCALE.length);
  const semitones = SCALE[degree - octave * SCALE.length];
  return LOW_D * 2 ** (octave + semitones / 12);
}

/**
 * A sine that swells and dies away. It starts and ends at silence, so it cannot click.
 * @param {AudioNode} output
 * @param {{ frequency: number, at: number, level: number, attack: number, release: number }} note
 */
export function tone(output, { frequency, at, level, attack, release }) {
  const oscillator = new OscillatorNode(output.context, { frequency });
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(level, at + attack);
  envelope.gain.exponentialRampToValueAtTime(level / 60, at + attack + release * 0.85);
  envelope.gain.linearRampToValueAtTime(0, at + attack + release);
  oscillator.connect(envelope).connect(output);
  oscillator.onended = () => envelope.disconnect();
  oscillator.start(at);
  oscillator.stop(at + attack + release + 0.05);
}

/** Two soft echoes, one for each ear, stand in for a room. @param {AudioNode} output */
function room(output) {
  const { context } = output;
  const input = new BiquadFilterNode(context, { frequency: 1800, Q: 0.3 });
  input.connect(output);
  for (const { delayTime, pan } of ECHOES) {
    const delay = new DelayNode(context, { delayTime });
    const fade = new GainNode(context, { gain: 0.36 });
    input.connect(delay).connect(fade).connect(delay);
    fade.connect(new StereoPannerNode(context, { pan })).connect(output);
  }
  return input;
}

/**
 * Returns a function that writes the music up to a time on the context's clock.
 * @param {AudioNode} output
 * @param {() => number} random
 */
export function compose(output, random) {
  const input = room(output);
  /** @type {(low: number, high: number) => number} */
  const between = (low, high) => low + (high - low) * random();
  const whole = (/** @type {number} */ low, /** @type {number} */ high) => Math.floor(between(low, high + 1));
  let root = 0;
  let melody = 9;
  let nextChord = 0;
  let nextBell = output.context.currentTime + 3;

  function writeChord() {
    for (const degree of [root, root + 3, root + whole(5, 7)]) {
      const note = {
        at: nextChord + between(0, 1.5),
        level: between(0.028, 0.042),
        attack: between(3.5, 5.5),
        release: between(16, 22),
      };
      for (const detuning of DETUNINGS) tone(input, { ...note, frequency: pitch(degree) * detuning });
    }
    // Any other of the five roots from -2 to 2.
    root = ((root + 2 + whole(1, 4)) % 5) - 2;
    nextChord += between(7, 12);
  }

  function writeBell() {
    const step = MELODY_STEPS[whole(0, MELODY_STEPS.length - 1)];
    melody = clamp(melody + step, MELODY_RANGE.low, MELODY_RANGE.high);
    const note = { at: nextBell, level: between(0.03, 0.06), attack: 0.03 };
    tone(input, { ...note, frequency: pitch(melody), release: 5 });
    tone(input, { ...note, frequency: 2 * pitch(melody), level: note.level / 5, release: 1.8 });
    const followsQuickly = random() < 0.3;
    nextBell += followsQuickly ? between(0.7, 1.3) : between(2.5, 7);
  }

  return (/** @type {number} */ until) => {
    // After a pause the music goes on from now. Making up for the gap would sound all its notes at once.
    const soon = output.context.currentTime + 0.1;
    nextChord = Math.max(nextChord, soon);
    nextBell = Math.max(nextBell, soon);
    while (nextChord < until) writeChord();
    while (nextBell < until) writeBell();
  };
}
