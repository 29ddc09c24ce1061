import assert from "node:assert/strict";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { phoneTest, QUICK } from "../support/phone.js";
import { action } from "../support/player.js";
import { PICTURES, ROOT, until } from "../support/system.js";

async function merge(app, version) {
  writeFileSync(join(app.bridge.dialogs, "picks.txt"), join(ROOT, `tests/fixtures/version-${version}/backup.zip`));
  await app.press(action("restore"));
  await app.press(action("choose-backup"));
  await app.seeNo("dialog");
}

phoneTest(
  "a backup that would lack a photo names it, and is saved only if asked, under a name of its own",
  async (app) => {
    await app.dropFile(join(PICTURES, "otter.jpg"));
    await app.press(action("close"));
    await app.home();
    const [photos, saved] = [join(app.folder, "data/photos"), join(app.bridge.dialogs, "saved")];
    await app.press(action("settings"));
    await app.see(action("backup"));
    rmSync(join(photos, readdirSync(photos)[0]));
    await app.press(action("backup"));
    await app.read("dialog", /has not been saved.*otter/);
    assert.deepEqual(readdirSync(saved), []);
    await app.press(action("save-rest"));
    await app.read("#toasts", /The backup has been saved/);
    assert.match(String(readdirSync(saved)), /^Quintet [\d-]+ \(incomplete\)\.zip$/);
  },
  QUICK,
);

phoneTest(
  "a second merge can be undone too, which leaves what the first brought",
  async (app) => {
    const contents = () => Promise.all(["list_shelf", "list_pictures"].map((name) => app.call(name)));
    await app.press(action("settings"));
    await merge(app, 1);
    await app.see(action("undo-restore"));
    await app.relaunch();
    await app.run(async () => (await import("/shell/router.js")).navigateFromHome("settings"));
    const afterFirst = await contents();
    await merge(app, 2);
    await app.see(action("undo-restore"));
    assert.notDeepEqual(await contents(), afterFirst);
    await app.press(action("undo-restore"));
    await until(async () => isDeepStrictEqual(await contents(), afterFirst), "the earlier data");
  },
  QUICK,
);
