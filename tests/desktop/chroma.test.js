import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { action, cell } from "../support/player.js";
import { byDrags, byKeys, dealTiling, solveChroma, TILINGS } from "../support/solvers.js";
import { until } from "../support/system.js";

desktopTest("rounds are finished by mouse drag and by keyboard, and progress is kept", async (app) => {
  await app.open("chroma");
  await solveChroma(app, byDrags(app));
  assert.equal(await app.figure("Time"), null);
  await app.press(action("next"));
  await app.read(".bar", /Round 2/);
  await solveChroma(app, byKeys(app));
  await app.press(action("next"));
  await app.read(".bar", /Round 3/);
  await app.relaunch();
  await app.open("chroma");
  await app.read(".bar", /Round 3/);
  await app.press(action("journey"));
  await app.press(action("round-2"));
  await app.read(".bar", /Round 2/);
});

desktopTest("every tiling is finished by mouse drags and keys in turn", async (app) => {
  for (const tiling of TILINGS) {
    await dealTiling(app, { tiling });
    let exchanges = 0;
    await solveChroma(app, (from, to) => [byDrags, byKeys][exchanges++ % 2](app)(from, to));
    await app.home();
  }
});

desktopTest("a cancelled drag returns, an anchor refuses, and help counts and points", async (app) => {
  await app.open("chroma");
  await app.change(() => app.press(action("begin")));
  const shuffled = await app.labels();
  await app.drag(cell(6), cell(0));
  await app.drag(cell(6), cell(18), { release: false });
  await app.see(".piece--target");
  await app.xdotool("key", "Escape", "mouseup", 1);
  await app.seeNo(".piece--held, .piece--target");
  await app.use("count");
  await app.read(".note", /9 tiles are still out of place/);
  assert.deepEqual(await app.labels(), shuffled);
  await app.press(action("hint"));
  await app.see(`${cell(6)}[data-pointed="home"]`);
});

desktopTest("a drag that begins after the mouse was let go does not stick to the mouse", async (app) => {
  await app.open("chroma");
  await app.change(() => app.press(action("begin")));
  const [from, to, origin] = [await app.centreOf(cell(6)), await app.centreOf(cell(18)), await app.origin()];
  await app.run(() => {
    const lag = () => {
      for (const end = Date.now() + 500; Date.now() < end; );
    };
    addEventListener("dragstart", lag, { once: true });
    addEventListener("dragend", () => Object.assign(window, { dragEnded: true }), true);
  });
  const moveTo = ({ x, y }) => ["mousemove", origin.x + x, origin.y + y];
  await app.xdotool(...moveTo(from), "mousedown", 1, ...moveTo(to), "mouseup", 1);
  await until(() => app.run(() => window.dragEnded), "the drag to end");
  await app.seeNo(".piece--held");
  await app.change(() => byKeys(app)(6, 18));
});

desktopTest(
  "the music, rendered offline at full volume, is audible, unclipped, free of clicks and never the same",
  async (app) => {
    const render = async () => {
      const { compose } = await import("/sound/composer.js");
      const [rate, seconds] = [22_050, 90];
      const context = new OfflineAudioContext(2, rate * seconds, rate);
      const volume = new GainNode(context, { gain: 2 });
      volume.connect(context.destination);
      let seed = 1;
      const random = () => {
        seed = (seed * 48_271) % 2_147_483_647;
        return seed / 2_147_483_647;
      };
      compose(volume, random)(seconds);
      const samples = (await context.startRendering()).getChannelData(0);
      let [peak, kink] = [0, 0];
      const power = Array(seconds / 3).fill(0);
      for (let at = 2; at < samples.length; at++) {
        peak = Math.max(peak, Math.abs(samples[at]));
        kink = Math.max(kink, Math.abs(samples[at] - 2 * samples[at - 1] + samples[at - 2]));
        power[Math.floor(at / (3 * rate))] += samples[at] ** 2 / (3 * rate);
      }
      return { peak, kink, loudness: power.slice(1).map(Math.sqrt) };
    };
    const { peak, kink, loudness } = await app.run(render);
    assert.ok(peak < 0.9, `peak ${peak}`);
    // A smooth tone bends little from one sample to the next. A note that was cut off would jump by 0.05 or more.
    assert.ok(kink < 0.025, `kink ${kink}`);
    assert.ok(Math.min(...loudness) > 0.015, `loudness ${loudness}`);
    assert.ok(new Set(loudness.map((level) => level.toFixed(4))).size > 24);
  },
);

desktopTest("music that stops and starts, and sounds that cannot play, leave no audio nodes behind", async (app) => {
  const made = await app.run(async () => {
    const made = { DelayNode: 0, OscillatorNode: 0 };
    for (const name of Object.keys(made)) {
      window[name] = class extends window[name] {
        count = made[name]++;
      };
    }
    // A context whose clock stands still, as on a machine without a sink.
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(2, 22_050, 22_050);
      }
      async resume() {}
      async suspend() {}
    };
    const [{ wantMusic }, { playSound }] = [await import("/sound/music.js"), await import("/sound/effects.js")];
    return Array.from({ length: 5 }, () => {
      wantMusic(true);
      wantMusic(false);
      playSound("won");
      return { ...made };
    });
  });
  assert.ok(made[0].DelayNode > 0 && made[0].OscillatorNode > 0);
  assert.deepEqual(made.at(-1), made[0]);
});
