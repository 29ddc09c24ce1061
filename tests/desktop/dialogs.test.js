// Cancelling the system's own file dialogs.

import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { findVisibleWindow } from "../support/display.js";
import { action } from "../support/player.js";
import { until } from "../support/system.js";

/** Presses a button that opens a file dialog, and cancels that with Escape. */
async function openAndCancel(app, name, title) {
  await app.press(action(name));
  await app.focusWindow(title);
  // The dialog drops keys while it is setting itself up. The pause keeps a spare Escape from reaching the app.
  await until(async () => {
    if (!(await findVisibleWindow(title))) return true;
    await app.xdotool("key", "Escape", "sleep", 0.5);
  }, "the file dialog to close");
  await app.seeNo(".import, [aria-busy]");
}

desktopTest("a cancelled picker adds nothing, says nothing, and opens again", async (app) => {
  await app.press(action("library"));
  await openAndCancel(app, "add-photo", "Add photo");
  await openAndCancel(app, "add-photo", "Add photo");
  assert.deepEqual([await app.text(".gallery"), await app.count("dialog, .toast")], ["", 0]);
});

desktopTest("cancelled backup dialogs change nothing and say nothing", async (app) => {
  await app.press(action("settings"));
  await openAndCancel(app, "backup", "Save a backup");
  await app.press(action("restore"));
  await openAndCancel(app, "choose-backup", "Restore a backup");
  assert.equal(await app.count(".toast"), 0);
  assert.deepEqual(await app.call("list_earlier_data"), []);
});
