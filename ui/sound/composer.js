// Slow, soft music that never repeats: long chords drift under a few bell notes, all from one pentatonic scale.

/** Semitones of the major pentatonic, in which any notes sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const LOW_D = 146.83;

/** @param {number} degree Steps of the scale above low D. */
const pitch = (degree) => LOW_D * 2 ** (Math.floor(degree / 5) + SCALE[((degree % 5) + 5) % 5] / 12);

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
  for (const [delayTime, pan] of [
    [0.47, -0.7],
    [0.71, 0.7],
  ]) {
    const [delay, fade] = [new DelayNode(context, { delayTime }), new GainNode(context, { gain: 0.36 })];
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
  let [root, melody] = [0, 9];
  let [nextChord, nextBell] = [0, output.context.currentTime + 3];

  return (/** @type {number} */ until) => {
    // After a pause the music goes on from now. Making up for the gap would sound all its notes at once.
    const soon = output.context.currentTime + 0.1;
    [nextChord, nextBell] = [Math.max(nextChord, soon), Math.max(nextBell, soon)];
    for (; nextChord < until; nextChord += between(7, 12)) {
      for (const degree of [root, root + 3, root + whole(5, 7)]) {
        const note = {
          at: nextChord + between(0, 1.5),
          level: between(0.028, 0.042),
          attack: between(3.5, 5.5),
          release: between(16, 22),
        };
        // Two voices slightly apart beat slowly against each other.
        for (const detune of [0.9988, 1.0012]) tone(input, { ...note, frequency: pitch(degree) * detune });
      }
      root = ((root + 2 + whole(1, 4)) % 5) - 2;
    }
    for (; nextBell < until; nextBell += random() < 0.3 ? between(0.7, 1.3) : between(2.5, 7)) {
      melody = Math.max(6, Math.min(13, melody + [-2, -1, -1, 1, 1, 2][whole(0, 5)]));
      const note = { at: nextBell, level: between(0.03, 0.06), attack: 0.03 };
      tone(input, { ...note, frequency: pitch(melody), release: 5 });
      tone(input, { ...note, frequency: 2 * pitch(melody), level: note.level / 5, release: 1.8 });
    }
  };
}
