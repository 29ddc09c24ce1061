// Changes an app's database from outside, to make what play cannot: damage, or the passing of time.

import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** It also folds the write-ahead log into the database. */
export function sql(app, statement, wrapper = []) {
  const script = "import sqlite3, sys; sqlite3.connect(sys.argv[1]).executescript(sys.argv[2])";
  const [program, ...args] = [...wrapper, "python3", "-c", script, join(app.folder, "data/quintet.sqlite"), statement];
  execFileSync(program, args);
}
