import assert from "node:assert/strict";
import { KINDS } from "../../ui/games/list.js";
import { desktopTest } from "../support/desktop.js";
import { RandomInput } from "../support/random-input.js";
import { seededRandom } from "../support/system.js";

desktopTest(
  "1,000 random inputs raise no script error and leave the page equal to Rust's view",
  async (app) => {
    const input = await RandomInput.start(app, seededRandom(1));
    for (const game of KINDS) {
      await input.visit(game);
      await input.send(200);
    }
    assert.ok(input.boardsCompared > 0);
  },
  // As a player with no GPU has it. The other tests composite.
  { env: { WEBKIT_DISABLE_COMPOSITING_MODE: "1" } },
);
