// The steps of the smoke test in smoke.rs. It presses what a player would, and asks Rust what came of it.

addEventListener("DOMContentLoaded", async () => {
  const STEP_MS = 40_000;
  /** @type {(command: string, args?: object) => Promise<any>} */
  const call = (command, args = {}) => window.__TAURI__.core.invoke(command, args);
  /** @type {(selector: string) => HTMLElement[]} */
  const all = (selector) => [...document.querySelectorAll(selector)];
  const rest = () => new Promise((resolve) => setTimeout(resolve, 100));

  /** @type {<T>(what: string, find: () => T | Promise<T>) => Promise<T>} */
  async function until(what, find) {
    for (const end = Date.now() + STEP_MS; Date.now() < end; await rest()) {
      const found = await find();
      if (found) return found;
    }
    throw new Error(`gave up waiting for ${what}`);
  }

  /** @param {string} selector */
  const press = async (selector) => (await until(selector, () => all(selector)[0])).click();
  /** @param {string} game */
  const movesOf = async (game) => (await call("open_game", { seat: { game, slot: "main" } }))?.status.moves ?? 0;

  async function importPhoto() {
    const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 600 });
    const context = canvas.getContext("2d");
    for (let square = 0; square < 100; square++) {
      context.fillStyle = `hsl(${square * 37} 70% 50%)`;
      context.fillRect(60 * (square % 10), 60 * Math.floor(square / 10), 60, 60);
    }
    const [, base64] = canvas.toDataURL("image/jpeg").split(",");
    const { added } = await call("import_sent", { file: { name: "Squares.jpg", size: atob(base64).length, base64 } });
    if (added.length !== 1) throw new Error("the photo was not added");
    return added[0];
  }

  /** @param {string} photo */
  async function seeTilesOf(photo) {
    await press('[data-action="library"]');
    await press(`[data-picture="${photo}"]`);
    await press('[data-action="play-swap"]');
    await press('[data-action="deal"]');
    const face = await until("a tile", () =>
      all(".piece__face").find((face) => face.style.backgroundImage.includes(photo)),
    );
    const src = face.style.backgroundImage.slice('url("'.length, -'")'.length);
    await Object.assign(new Image(), { src }).decode();
    // A zoomed jigsaw reads its details in this way.
    await createImageBitmap(await (await fetch(src)).blob());
    if (face.offsetWidth === 0) throw new Error("the tiles have no size");
    await press('[data-action="home"]');
  }

  /** @param {number} cell */
  const pressCell = (cell) => press(`[data-cell="${cell}"]`);
  /** @param {number} count */
  function pressMovable(count) {
    for (const cell of all("[data-movable]").slice(0, count)) cell.click();
  }
  /** @param {string} key */
  const type = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const MOVES = {
    slide: () => type("Shift") && pressMovable(1),
    swap: () => pressMovable(2),
    mines: () => pressCell(0),
    flying: () => pressCell(22).then(() => pressCell(17)),
    chroma: () => (all('[data-action="begin"]')[0] ?? { click: () => pressMovable(2) }).click(),
    jigsaw: () => type("c"),
  };

  async function moveInEachGame() {
    for (const [game, move] of Object.entries(MOVES)) {
      await press(`[data-game="${game}"]`);
      await until(`the board of ${game}`, () => all('[data-action="undo"]')[0]);
      const hasMoved = async () => (await call("open_game", { seat: { game, slot: "main" } })).status.canUndo;
      await until(`a move in ${game}`, async () => (await hasMoved()) || Promise.resolve(move()).then(rest));
      await press('[data-action="home"]');
    }
  }

  async function saveAndRestore() {
    const moves = await movesOf("swap");
    await call("save_backup", { title: "", fileName: "backup.zip", mayLack: false });
    await call("new_game", { seat: { game: "swap", slot: "main" }, order: {} });
    await call("restore_backup", { title: "", how: "replace", isDropped: false });
    if (moves === 0 || (await movesOf("swap")) !== moves) throw new Error("the backup did not bring the game back");
  }

  let verdict = "passed";
  try {
    await until("the home screen", () => all("[data-game]")[0]);
    await seeTilesOf(await importPhoto());
    await moveInEachGame();
    await saveAndRestore();
  } catch (error) {
    verdict = `failed: ${error.message ?? JSON.stringify(error)}`;
  }
  await call("set_setting", { key: "smokeVerdict", value: verdict });
});
