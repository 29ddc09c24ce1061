// What a screen reader is given over AT-SPI. `node tests/orca.js` prints what Orca makes of it.

import assert from "node:assert/strict";
import { AccessibleDesktop } from "../support/accessible.js";
import { desktopTest } from "../support/desktop.js";
import { action } from "../support/player.js";
import { byKeys, keyOn } from "../support/solvers.js";
import { until } from "../support/system.js";

const withRole = (nodes, role) => nodes.filter((node) => node.role === role);
const namesOf = (nodes) => nodes.map(({ name }) => name);
const withState = (nodes, state) => nodes.filter(({ states }) => states.includes(state));

/** Checks that the board is a table whose cells have the page's labels, with one of them focused. Gives the cells. */
async function cellsOf(app, board) {
  const focused = await app.run(() => document.activeElement.ariaLabel);
  const nodes = await app.nodesWith(({ name, states }) => name === focused && states.includes("focused"));
  const cells = withRole(nodes, "table cell");
  assert.deepEqual(namesOf(withRole(nodes, "table")), [board]);
  assert.deepEqual(namesOf(cells), await app.labels());
  assert.equal(withState(cells, "focused").length, 1);
  return cells;
}

const CHECKS = {
  async slide(app, hear) {
    await app.keys("Shift");
    await app.seeNo(".slide--watching");
    await app.change(() => app.keys("ArrowDown"));
    await hear(/Tile \d to row 4, column 3\./);
    await app.change(() => app.keys("Control+z"));
    await hear(/Undone/);
    await app.keys("Shift+ArrowRight", "h");
    await hear(/Tile 9 at row 3, column 3\./);
    assert.equal((await cellsOf(app, "Slide")).at(-1).name, "Gap");
  },

  async swap(app, hear) {
    await keyOn(app, 1);
    const [, name] = await app.labels();
    assert.deepEqual(namesOf(withState(await cellsOf(app, "Swap"), "selected")), [name]);
    await hear(new RegExp(`${name}, row 1, column 2\\.\\s+selected`), { isLive: false });
    await app.keys("h");
    await hear(/Tile \d+ at row \d, column \d goes to row \d, column \d\./);
  },

  async mines(app, hear) {
    await app.change(() => app.keys("ArrowRight", "Enter"));
    // The tip that follows must not displace the move.
    await hear(/cells changed\.\s*A number counts/);
    await hear(/Covered, row \d, column \d/, { isLive: false });
    assert.ok(namesOf(await cellsOf(app, "Mines")).includes("1 mine near"));
  },

  async flying(app, hear) {
    await keyOn(app, 12);
    await hear(/Not possible/);
    await keyOn(app, 22);
    const cells = await cellsOf(app, "Five Flying");
    assert.deepEqual(withState(cells, "selected"), [cells[22]]);
    await hear(/, c1, row 5, column 3/, { isLive: false });
  },

  async chroma(app, hear) {
    await app.change(() => app.press(action("begin")));
    await app.change(() => byKeys(app)(6, 7));
    await hear(/blue \d+ changed places with Red/);
    const cells = await cellsOf(app, "Chroma");
    assert.match(cells[0].name, /^Red \d+, green \d+, blue \d+, fixed$/);
  },

  async jigsaw(app, hear) {
    await app.keys("ArrowDown");
    const nodes = await app.nodesWith(({ name, states }) => /piece \d/i.test(name) && states.includes("focused"));
    const pieces = nodes.filter(({ role, name }) => role.endsWith("button") && /piece \d/i.test(name));
    assert.deepEqual(namesOf(pieces).sort(), (await app.labels()).sort());
    // Beyond the frame's corner, where nothing fits.
    await app.keys("Enter", "ArrowUp", "ArrowLeft", "Enter");
    await hear(/It does not fit here/);
    await app.keys("h");
    await hear(/piece \d+, .*It fits .*piece \d+/i);
  },
};

desktopTest(
  "home, each game and a sheet have their roles, names and states, and what happens is told",
  async (app) => {
    const notifications = await app.listen();
    // A screen reader is told of each announcement, even one that the next soon replaces.
    await app.run(() => {
      window.announced = "";
      const note = (changes) => {
        for (const { addedNodes } of changes)
          for (const node of addedNodes) window.announced += `${node.textContent}\n`;
      };
      new MutationObserver(note).observe(document.getElementById("announcer"), { childList: true });
    });
    /** Words that are not `isLive` are those that a newer Orca finds by itself. */
    async function hear(words, { isLive = true } = {}) {
      if (isLive)
        await until(async () => words.test(await app.run(() => window.announced)), `${words} to be announced`);
      if (notifications) await until(() => words.test(notifications()), `a notification of ${words}`);
    }

    const home = await app.nodesWith(({ role, name }) => role === "heading" && name === "Quintet");
    assert.ok(home.some(({ role, name }) => role.endsWith("button") && name.startsWith("Mines")));
    for (const [game, check] of Object.entries(CHECKS)) {
      // What is heard of Slide is worded for a board whose gap is parked.
      if (game === "slide") await app.leaveRamp();
      await app.open(game);
      await check(app, hear);
      await app.home();
    }
    await app.open("swap");
    await app.use("new");
    const [sheet] = withRole(await app.nodesWith(({ role }) => role === "dialog"), "dialog");
    assert.ok(sheet.states.includes("modal"));
    await hear(new RegExp(`^${sheet.name}\\.$`, "m"), { isLive: false });
  },
  { Kind: AccessibleDesktop },
);

class WithoutReader extends AccessibleDesktop {
  hasReader = false;
}

desktopTest(
  "the page watches itself for Orca only once a screen reader has started",
  async (app) => {
    const notifications = await app.listen();
    if (!notifications) return;
    await app.open("swap");
    await app.home();
    assert.equal(notifications(), "");
    await app.announceReader();
    const say = () => import("/shell/dom.js").then(({ announce }) => announce("Hello"));
    await until(() => app.run(say).then(() => notifications().includes("Hello")), "a notification");
  },
  { Kind: WithoutReader },
);
