// The real app on a private accessibility bus, where a screen reader or a test can read it.

import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Desktop } from "./desktop.js";
import { appEnvironment } from "./display.js";
import { firstLine, start, until } from "./system.js";

const LAUNCHER = ["/usr/libexec/at-spi-bus-launcher", "/usr/lib/at-spi-bus-launcher"].find(existsSync);
const run = promisify(execFile);

const flatten = (node) => [node, ...node.children.flatMap(flatten)];

export class AccessibleDesktop extends Desktop {
  /** Whether the system says that a screen reader runs. */
  hasReader = true;

  async launch() {
    this.bus = start("dbus-daemon", [`--config-file=${join(import.meta.dirname, "bus.conf")}`, "--print-address"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const address = await firstLine(this.bus.stdout);
    Object.assign(this.env, {
      AT_SPI_BUS_ADDRESS: undefined,
      GSETTINGS_BACKEND: "memory",
      DBUS_SESSION_BUS_ADDRESS: address,
      NO_AT_BRIDGE: undefined,
      XDG_RUNTIME_DIR: this.folder,
    });
    /** For the programs that read the app. */
    this.readerEnv = await appEnvironment(this.folder, this.env);
    this.launcher = start(LAUNCHER, ["--launch-immediately", `--a11y=${Number(this.hasReader)}`], {
      env: this.readerEnv,
    });
    const ping = [
      `--bus=${address}`,
      "--print-reply",
      "--dest=org.a11y.Bus",
      "/org/a11y/bus",
      "org.a11y.Bus.GetAddress",
    ];
    await until(() => run("dbus-send", ping).catch(() => null), "the accessibility bus");
    return super.launch();
  }

  /** As Orca does when it starts. */
  announceReader() {
    const setting = ["string:org.a11y.Status", "string:IsEnabled", "variant:boolean:true"];
    const call = ["--print-reply", "--dest=org.a11y.Bus", "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set"];
    return run("dbus-send", ["--session", ...call, ...setting], { env: this.readerEnv });
  }

  async kill() {
    await super.kill();
    await this.listener?.stop();
    await this.launcher?.stop();
    await this.bus?.stop();
  }

  /** Gives a function for the notifications sent so far, or null where Orca is too new to be sent any. */
  async listen() {
    this.listener = start("/usr/bin/python3", [join(import.meta.dirname, "notifications.py")], {
      env: this.readerEnv,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const atkVersion = Number(await firstLine(this.listener.stdout));
    let heard = "";
    this.listener.stdout.on("data", (words) => {
      heard += words;
    });
    return atkVersion < 53 ? () => heard : null;
  }

  /** Waits until the page's accessibility tree has a node that passes `test`, and gives every node, in order. */
  nodesWith(test) {
    return until(async () => {
      // The reading fails if the page changes under it.
      const nodes = await this.#nodes().catch(() => []);
      return nodes.some(test) && nodes;
    }, String(test));
  }

  async #nodes() {
    const script = join(import.meta.dirname, "accessible-tree.py");
    const { stdout } = await run("/usr/bin/python3", [script], { env: this.readerEnv, maxBuffer: 1 << 26 });
    const page = JSON.parse(stdout);
    return page ? flatten(page) : [];
  }
}
