// A small disk of the test's own, in a private mount namespace, that can be filled or made read-only.

import { execFileSync, spawnSync } from "node:child_process";
import { firstLine, scratchFolder, start } from "./system.js";

const UNSHARE = ["--user", "--map-root-user", "--mount"];

/** The reason to skip a test that needs one, or false. */
export const noPrivateDisks =
  spawnSync("unshare", [...UNSHARE, "true"]).status !== 0 && "this system allows no user namespaces";

export async function privateDisk() {
  const folder = scratchFolder();
  const hold = 'mount -t tmpfs -o size=8m none "$0" && echo mounted && exec sleep infinity';
  const holder = start("unshare", [...UNSHARE, "sh", "-c", hold, folder], { stdio: ["ignore", "pipe", "inherit"] });
  await firstLine(holder.stdout);
  const wrapper = ["nsenter", `--target=${holder.pid}`, "--user", "--mount", "--preserve-credentials"];
  const run = (script) => execFileSync(wrapper[0], [...wrapper.slice(1), "sh", "-c", script, folder]);
  return {
    folder,
    /** Goes before a command that is to see the disk. */
    wrapper,
    fill: () => run('! cat /dev/zero 2>/dev/null >"$0/ballast"'),
    free: () => run('rm "$0/ballast"'),
    makeReadOnly: () => run('mount -o remount,bind,ro "$0"'),
    makeWritable: () => run('mount -o remount,bind,rw "$0"'),
  };
}
