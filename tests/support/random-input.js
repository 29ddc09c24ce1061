// Random keys, clicks, drags and scrolls in the real window, sent by the system's own keyboard and mouse.

import { until } from "./system.js";

const KEYS = "Up Down Left Right Up Down Left Right shift+Down Return Return space Tab Tab shift+Tab Escape".split(" ");
const SHORTCUTS = "ctrl+z ctrl+z ctrl+y h h n r f m o plus minus question 3 7 BackSpace".split(" ");
/** So few that they are still aimed at the screen that is showing, and so many that they fall into its animations. */
const BATCH = 8;
const BATCHES_BETWEEN_CHECKS = 5;
/** A key of no meaning and a place at the page's edge. Batches end with these in turns, so a late mark is not taken for the next. */
const MARKS = [
  { key: "F8", x: 0 },
  { key: "F9", x: 1 },
];

function prepare() {
  // The system's file dialogs and the menu of a text field would take the input for themselves. Full screen would move
  // the page from under the mouse. Other tests drive these.
  const actions = "add-photo first-photo open-puzzle save-file share-file wallpaper backup choose-backup focus".split(
    " ",
  );
  const opensDialog = actions.map((name) => `[data-action="${name}"]`).join();
  addEventListener("click", (event) => event.target.closest(opensDialog) && event.stopPropagation(), true);
  addEventListener("contextmenu", (event) => event.preventDefault());
  window.latest = {};
  addEventListener("keyup", ({ key }) => Object.assign(window.latest, { key }), true);
  addEventListener("mousemove", ({ clientX }) => Object.assign(window.latest, { x: clientX }), true);
  window.complaints = [];
  // A refusal that the UI did not expect is worded for the player, and so raises no script error.
  new MutationObserver(() => {
    const text = [...document.querySelectorAll(".toast, .note")].map((element) => element.textContent).join();
    if (/went wrong|not be understood|出了点问题|无法理解|undefined|NaN/.test(text)) window.complaints.push(text);
  }).observe(document.body, { childList: true, subtree: true });
}

function targets() {
  const root = document.querySelector("dialog[open]") ?? document;
  // A jigsaw's pieces can lie beyond the page, and a press there would take the keyboard from the window.
  const isOnPage = ([x, y]) => x > 0 && x < innerWidth && y > 0 && y < innerHeight;
  const middles = (selector) =>
    [...root.querySelectorAll(selector)]
      .map((element) => element.getBoundingClientRect())
      .map((box) => box.width > 0 && [Math.round(box.left + box.width / 2), Math.round(box.top + box.height / 2)])
      .filter((middle) => middle && isOnPage(middle));
  return {
    size: [innerWidth, innerHeight],
    cells: middles("[data-cell]"),
    movable: middles("[data-movable]"),
    controls: middles("button, input, textarea"),
    screen:
      location.hash
        .split("/")
        .slice(0, location.hash.startsWith("#play") ? 2 : 1)
        .join("/") || "#home",
  };
}

/** How the board in the page differs from Rust's view, or "" if it does not. Null where there is no live board. */
async function difference() {
  const [screen, game, place = "main", day] = location.hash.split("/");
  if (screen !== "#play" || document.querySelector('[data-action="present"], [data-action="why"]')) return null;
  const cells = [...document.querySelectorAll("[data-cell]")].sort((a, b) => a.dataset.cell - b.dataset.cell);
  if (cells.length === 0 && game !== "jigsaw") return "there is no board";
  const seat = { game, slot: day ? { [place]: Number(day) } : place };
  const { id, setup } = await __TAURI__.core.invoke("open_game", { seat });
  const [first, last] = [cells[0], cells.at(-1)].map((cell) => ({
    x: cell?.dataset.cell % setup.width,
    y: Math.floor(cell?.dataset.cell / setup.width),
  }));
  const window = game === "mines" ? { ...first, width: last.x - first.x + 1, height: last.y - first.y + 1 } : null;
  const { view, status } = await __TAURI__.core.invoke("view", { game: { seat, id }, window });

  const pieces = [...document.querySelectorAll(".piece:not(.slide__missing)")];
  const drawn = (read) =>
    cells.map(({ dataset }) => read(pieces.findIndex((piece) => piece.dataset.at === dataset.cell)));
  const labelled = (pattern) => cells.map((cell) => cell.getAttribute("aria-label").match(pattern)?.[0] ?? 0);
  const pairs = {
    slide: () => [
      [drawn((piece) => piece + 1), labelled(/\d+/)],
      [view.tiles, view.tiles],
    ],
    swap: () => [
      [drawn(Number), labelled(/\d+/)],
      [view.tiles, view.tiles.map((tile) => tile + 1)],
    ],
    mines: () => [cells.map((cell) => cell.dataset.face), [...view.faces.all.faces]],
    flying: () => [drawn((piece) => pieces[piece]?.dataset.colour ?? "."), [...view.board]],
    chroma: () => [
      [drawn(Number), labelled(/\d+/)],
      [view.tiles, view.tiles.map((tile) => Math.round(Number.parseInt(setup.colours[tile].slice(1, 3), 16) / 2.55))],
    ],
    jigsaw() {
      const frame = document.querySelector("[data-frame]").getBoundingClientRect();
      const scale = frame.width / (setup.pattern.columns * setup.pattern.cellWidth);
      const lying = cells.filter((cell) => cell.matches(".jigsaw__cells *"));
      const liesAsInRust = (cell) => {
        const { left, top, right, bottom } = cell.getBoundingClientRect();
        const { at } = view.pieces[cell.dataset.cell][1];
        const [x, y] = [frame.left + at.x * scale, frame.top + at.y * scale];
        // Of a piece at the edge of the view, the element covers only a part.
        return Math.hypot((left + right) / 2 - x, (top + bottom) / 2 - y) < 1 + scale * setup.pattern.cellWidth;
      };
      return [lying.filter((cell) => !liesAsInRust(cell)).map(({ dataset }) => dataset.cell), []];
    },
  };
  const [shown, known] = pairs[game]();
  const canRedo = !document.querySelector('[data-action="redo"][aria-disabled]');
  const page = String([shown, document.querySelector(".frame").dataset.outcome, canRedo]);
  const rust = String([known, status.outcome, status.canRedo]);
  return page === rust ? "" : `${location.hash} shows ${page}, but Rust has ${rust}`;
}

export class RandomInput {
  /** How many inputs each screen has had. */
  screens = {};
  boardsCompared = 0;
  #batches = 0;

  static async start(app, random) {
    // Random choices meet honest refusals, such as a board that is too large.
    app.expectErrors(/^(?!internal$|storage$|malformed$)/);
    await app.run(prepare);
    return Object.assign(new RandomInput(), { app, random, origin: await app.origin() });
  }

  /** The arguments of xdotool for one input. */
  #input({ size, cells, movable, controls }) {
    const { random, origin } = this;
    const pick = (items) => items[random(items.length)];
    const anywhere = () => size.map((length) => 2 + random(length - 4));
    const onBoard = () => pick(random(3) && movable.length > 0 ? movable : cells) ?? pick(controls) ?? anywhere();
    const moveTo = ([x, y]) => ["mousemove", origin.x + x, origin.y + y];
    const kind = random(100);
    if (kind < 18) return ["key", "--delay", 0, pick(KEYS)];
    if (kind < 28) return ["key", "--delay", 0, pick(SHORTCUTS)];
    if (kind < 38) {
      const [from, to] = [onBoard(), onBoard()];
      const halfway = from.map((start, axis) => Math.round((start + to[axis]) / 2));
      return [...moveTo(from), "mousedown", 1, ...moveTo(halfway), ...moveTo(to), "mouseup", 1];
    }
    const at = kind < 42 ? anywhere() : kind < 56 ? (pick(controls) ?? anywhere()) : onBoard();
    // Buttons 4 and 5 are the wheel.
    const button = kind < 88 ? 1 : pick([2, 3, 3, 3, 4, 5]);
    return [...moveTo(at), "mousedown", button, "mouseup", button];
  }

  async #sendBatch() {
    const found = await this.app.run(targets);
    await this.app.xdotool(...Array.from({ length: BATCH }, () => this.#input(found)).flat());
    this.screens[found.screen] = (this.screens[found.screen] ?? 0) + BATCH;
    await this.#waitForInput();
  }

  /** WebKit queues keys and mouse events apart, so each queue gets a mark. */
  async #waitForInput() {
    const { app, origin } = this;
    const { key, x } = MARKS[this.#batches++ % MARKS.length];
    let wiggle = 0;
    await until(async () => {
      await app.xdotool("mousemove", origin.x + x, origin.y + 2 + (wiggle++ % 2), "key", "--delay", 0, key);
      const latest = await app.run(() => window.latest);
      return latest.key === key && latest.x === x;
    }, "the page to take its input");
  }

  async #check() {
    let found;
    const agrees = async () => {
      // The last input may still be changing the screen under it.
      found = await this.app.run(difference).catch(String);
      return !found;
    };
    await until(agrees, "the page to agree with Rust").catch((cause) => Promise.reject(new Error(found, { cause })));
    if (found === "") this.boardsCompared++;
    const [complaint] = await this.app.run(() => window.complaints);
    if (complaint) throw new Error(`The page says: ${complaint}`);
    await this.app.assertNoErrors();
  }

  /** Throws at the first script error, and if the page does not come to agree with Rust. */
  async send(count) {
    for (let batch = 1; batch * BATCH <= count; batch++) {
      await this.#sendBatch();
      if (batch % BATCHES_BETWEEN_CHECKS === 0) await this.#check();
    }
  }

  /** Goes to a game, so that chance leaves none out. */
  async visit(game) {
    const arrive = async (route) => {
      const { isShowing, navigate } = await import("/shell/router.js");
      if (!isShowing(route)) await navigate(route);
      return isShowing(route) && document.querySelector("[data-cell][aria-label]") !== null;
    };
    // The last click may still be on its way to another screen.
    await until(() => this.app.run(arrive, `play/${game}`), `the board of ${game}`);
  }
}
