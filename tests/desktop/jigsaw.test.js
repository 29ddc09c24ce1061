import assert from "node:assert/strict";
import { desktopTest } from "../support/desktop.js";
import { boxOf, homeOf, isInPlace, jigsawOf, middleOf, openJigsaw, pieceOf, tableAtRest } from "../support/jigsaw.js";
import { until } from "../support/system.js";

/** Before any click of the driver's, whose echoes as the page moves would be taken for the system's mouse. */
const findOrigin = async (app) => Object.assign(app, { corner: await app.origin() });

const movesMade = (app, count) => until(async () => (await jigsawOf(app)).status.played === count, `${count} moves`);

/** A drag with the system's mouse. */
async function sweep(app, from, to, button = 1) {
  const origin = app.corner;
  const at = (part) => ["x", "y"].map((axis) => Math.round(origin[axis] + from[axis] + (to[axis] - from[axis]) * part));
  const steps = [0.3, 0.6, 1].flatMap((part) => ["mousemove", ...at(part)]);
  await app.xdotool("mousemove", ...at(0), "mousedown", button, ...steps, "mouseup", button);
}

desktopTest("a first jigsaw is finished by mouse, across a kill, and its view is kept", async (app) => {
  await findOrigin(app);
  await app.open("jigsaw");
  await app.still();
  const { pattern } = (await jigsawOf(app)).setup;
  const count = pattern.columns * pattern.rows;
  const place = async (piece) => {
    await sweep(app, await middleOf(app, piece), await homeOf(app, pattern, piece));
    await isInPlace(app, piece);
  };
  await tableAtRest(app);
  for (let piece = 0; piece < 5; piece++) await place(piece);

  const fitted = await boxOf(app, ".jigsaw__frame");
  const [origin, pivot] = [app.corner, await homeOf(app, pattern, 0)];
  await app.xdotool("mousemove", origin.x + pivot.x, origin.y + pivot.y, "click", 4);
  await until(async () => (await boxOf(app, ".jigsaw__frame")).width > fitted.width, "the wheel to zoom");
  await until(async () => (await app.call("startup")).settings.jigsawViews?.[0].scale, "the view to be saved");
  const zoomed = await boxOf(app, ".jigsaw__frame");
  await app.relaunch();
  await findOrigin(app);
  await app.open("jigsaw");
  await app.figureIs("Joined", `5 of ${count}`);
  assert.deepEqual(await boxOf(app, ".jigsaw__frame"), zoomed);

  const fitButton = await app.centreOf('[data-action="fit"]');
  await sweep(app, fitButton, fitButton);
  await until(async () => (await boxOf(app, ".jigsaw__frame")).width !== zoomed.width, "the table to fit");
  await tableAtRest(app);
  for (let piece = 5; piece < count; piece++) await place(piece);
  await app.ends("won");
  await app.read(".note", /24 pieces in/);
  await app.see(".reveal");
  await app.seeNo(".reveal");
  await app.still();
  const [picture, table] = [await boxOf(app, ".jigsaw__frame"), await boxOf(app, ".jigsaw__table")];
  assert.ok(picture.top >= table.top && picture.bottom <= table.bottom && picture.height > fitted.height);
});

desktopTest("a rubber band moves many pieces, Sort brings them back, and the right button pans", async (app) => {
  await findOrigin(app);
  await openJigsaw(app, { pieces: 50 });
  const [table, frame] = [await boxOf(app, ".jigsaw__table"), await boxOf(app, ".jigsaw__frame")];
  const corner = { x: table.left + 3, y: table.bottom - 3 };
  await sweep(app, corner, { x: frame.left - 3, y: table.top + table.height / 2 });
  await app.see('[data-mark="selected"]');
  const selected = await app.cellsMatching('[data-mark="selected"]');
  assert.ok(selected.length > 3);

  const positions = () => Promise.all(selected.map(async (piece) => (await pieceOf(app, piece)).at));
  const [before, grip] = [await positions(), await middleOf(app, selected[0])];
  await sweep(app, grip, { x: grip.x + 300, y: grip.y + 40 });
  await movesMade(app, 1);
  const steps = (await positions()).map(({ x, y }, index) => [x - before[index].x, y - before[index].y]);
  assert.ok(steps[0][0] > 0);
  assert.equal(new Set(steps.map(String)).size, 1);

  await app.use("sort");
  await app.press('[data-action="gather"]');
  await movesMade(app, 2);
  for (const piece of selected) assert.equal((await pieceOf(app, piece)).place, "waiting");
  await tableAtRest(app);
  const gathered = await boxOf(app, ".jigsaw__frame");
  await sweep(app, corner, { x: corner.x + 50, y: corner.y }, 3);
  await until(async () => Math.round((await boxOf(app, ".jigsaw__frame")).left - gathered.left) === 50, "the pan");
});

desktopTest("the page may read a tile's bytes, as a zoomed jigsaw does for its details", async (app) => {
  const widthOfTile = async () => {
    const { fetchTile } = await import("/shell/backend.js");
    return (await createImageBitmap(await fetchTile("cloth-felt"))).width;
  };
  assert.ok((await app.run(widthOfTile)) > 0);
});
