import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { findWindow } from "../support/display.js";
import { byDrags, solveChroma } from "../support/solvers.js";
import { WaylandDesktop } from "../support/wayland.js";

for (const scale of [1, 2]) {
  desktopTest(
    `under Wayland at scale ${scale}, Chroma is won by mouse drags`,
    async (app) => {
      assert.match(await findWindow("--class", "weston"), /\d/);
      assert.equal(await findWindow("--class", "quintet"), "", "the app has an X window");
      assert.equal(await app.run(() => devicePixelRatio), scale);
      await app.open("chroma");
      await solveChroma(app, byDrags(app));
    },
    { Kind: WaylandDesktop, scale },
  );
}
