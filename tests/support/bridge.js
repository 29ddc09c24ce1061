// The real commands, without a window.

import { mkdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { built, start } from "./system.js";

export class Bridge {
  #waiting = new Map();
  #next = 0;
  /** What the process has written to standard error, such as a panic. */
  complaints = "";

  constructor(folder, { seed = 1, profile = "debug", wrapper = [] } = {}) {
    /** Its pickers answer the paths in `picks.txt` here, and what it saves goes to `saved/`. */
    this.dialogs = `${folder}/dialogs`;
    mkdirSync(`${this.dialogs}/saved`, { recursive: true });
    const env = {
      ...process.env,
      QUINTET_SEED: String(seed),
      QUINTET_DATA_DIR: `${folder}/data`,
      QUINTET_DIALOGS: this.dialogs,
    };
    const [program, ...args] = [...wrapper, built("quintet-bridge", profile)];
    this.process = start(program, args, { env, stdio: "pipe" });
    this.process.stdin.on("error", () => {});
    this.process.stderr.on("data", (text) => {
      this.complaints += text;
    });
    const lines = createInterface({ input: this.process.stdout });
    // A line that a kill cut short is no answer.
    lines.on("line", (line) => {
      const reply = /^\{.*\}$/.test(line) ? JSON.parse(line) : {};
      this.#waiting.get(reply.id)?.(reply);
    });
    this.closed = new Promise((resolve) => lines.on("close", () => resolve({ error: { code: "bridgeClosed" } })));
  }

  /** Resolves to `{ ok }` or `{ error }`. */
  send(request) {
    const id = this.#next++;
    this.process.stdin.write(`${JSON.stringify({ id, ...request })}\n`);
    const answered = new Promise((resolve) => this.#waiting.set(id, resolve));
    return Promise.race([answered, this.closed]).finally(() => this.#waiting.delete(id));
  }

  async call(command, args = {}) {
    const reply = await this.send({ command, args });
    if ("error" in reply) throw Object.assign(new Error(`${command}: ${JSON.stringify(reply.error)}`), reply.error);
    return reply.ok;
  }

  stop() {
    return this.process.stop();
  }
}
