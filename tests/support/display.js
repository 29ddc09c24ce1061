// A private X display with a window manager, and real mouse and keyboard input on it.

import { execFile } from "node:child_process";
import { openSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { firstLine, scratchFolder, start, until } from "./system.js";

export const SCREEN = { width: 1440, height: 1000 };

/** By their width. */
const displays = new Map();

/** Runs `work` on a display that has so many pixels for each of the usual one's. */
export async function atScale(scale, work) {
  const usual = { ...SCREEN };
  Object.assign(SCREEN, { width: scale * usual.width, height: scale * usual.height });
  try {
    return await work();
  } finally {
    Object.assign(SCREEN, usual);
  }
}

async function startDisplay() {
  // In memory, because the server flushes its pixels there after every change.
  const pixelFolder = scratchFolder("/dev/shm");
  const screen = ["-screen", "0", `${SCREEN.width}x${SCREEN.height}x24`, "-fbdir", pixelFolder];
  // It would reset when its only client leaves, and turn away the window manager that arrives just then.
  const server = start("Xvfb", ["-displayfd", "1", ...screen, "-nolisten", "tcp", "-noreset"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const env = {
    ...process.env,
    DISPLAY: `:${await firstLine(server.stdout)}`,
    WAYLAND_DISPLAY: "",
    GDK_BACKEND: "x11",
  };
  // Drags and keyboard focus need a window manager.
  start("openbox", ["--sm-disable"], { env });
  const xdotool = async (...args) => (await promisify(execFile)("xdotool", args.map(String), { env })).stdout.trim();
  await until(() => xdotool("get_num_desktops").catch(() => null), "the window manager");
  return { env, xdotool, pixelFile: join(pixelFolder, "Xvfb_screen0") };
}

export function display() {
  if (!displays.has(SCREEN.width)) displays.set(SCREEN.width, startDisplay());
  return displays.get(SCREEN.width);
}

/** The id of a window that xdotool's criteria match, or "" if there is none. */
export async function findWindow(...criteria) {
  const { xdotool } = await display();
  return xdotool("search", ...criteria).catch((error) =>
    // The search breaks off when any other window closes meanwhile, such as a tooltip.
    error.stderr?.includes("BadWindow") ? findWindow(...criteria) : "",
  );
}

export const findVisibleWindow = (title) => findWindow("--onlyvisible", "--name", `^${title}$`);

/** The environment of an app that keeps everything in `home`. */
export async function appEnvironment(home, extra) {
  const { env } = await display();
  const folders = {
    HOME: home,
    XDG_DATA_HOME: `${home}/share`,
    XDG_CACHE_HOME: `${home}/cache`,
    XDG_CONFIG_HOME: `${home}/config`,
  };
  // With a bus, a desktop portal would start and mount itself in the test's home.
  return {
    ...env,
    ...folders,
    DBUS_SESSION_BUS_ADDRESS: "disabled:",
    NO_AT_BRIDGE: "1",
    LANG: "C.UTF-8",
    QUINTET_DATA_DIR: `${home}/data`,
    ...extra,
  };
}

export async function readClipboard() {
  const { env } = await display();
  const { stdout } = await promisify(execFile)("xclip", ["-selection", "clipboard", "-out"], { env }).catch(() => ({}));
  return stdout;
}

export async function copyToClipboard(text) {
  const { env } = await display();
  start("xclip", ["-selection", "clipboard"], { env, stdio: ["pipe", "ignore", "ignore"] }).stdin.end(text);
  await until(async () => (await readClipboard()) === text, "the clipboard");
}

let pixels;

/** Some rows from the middle of the display, as it really holds them. A pixel is a number. */
export async function middleRows() {
  const { pixelFile } = await display();
  pixels ??= { file: openSync(pixelFile), header: statSync(pixelFile).size - SCREEN.width * SCREEN.height * 4 };
  const heights = [400, 430, 460, 490, 520, 550, 580, 610];
  const rows = new Uint32Array(heights.length * SCREEN.width);
  const length = 4 * SCREEN.width;
  for (const [index, y] of heights.entries())
    readSync(pixels.file, rows, index * length, length, pixels.header + y * length);
  return rows;
}

/** Whether so many pixels in a row have a colour. */
async function showsStretch(colour, length) {
  let run = 0;
  return (await middleRows()).some((pixel) => {
    run = (pixel & 0xffffff) === colour ? run + 1 : 0;
    return run === length;
  });
}

export const showsCards = () => showsStretch(0xfffdf8, 100);
export const showsMines = () => showsStretch(0x8fc7b9, 30);
