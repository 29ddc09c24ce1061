import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Bridge } from "../support/bridge.js";
import { ROOT, scratchFolder } from "../support/system.js";

/** A reply without the fields that have been added since `released` was recorded. */
function asReleased(reply, released) {
  if (Array.isArray(reply) && Array.isArray(released)) return reply.map((item, at) => asReleased(item, released[at]));
  const areObjects = [reply, released].every((value) => value?.constructor === Object);
  if (!areObjects) return reply;
  return Object.fromEntries(Object.keys(released).map((key) => [key, asReleased(reply[key], released[key])]));
}

test("commands answer as format version 1's release did, but for times and added fields", async () => {
  const recorded = readFileSync(join(ROOT, "tests/fixtures/version-1-commands.jsonl"), "utf8");
  const bridge = new Bridge(scratchFolder(), { seed: 1 });
  for (const [index, line] of recorded.trim().split("\n").entries()) {
    const { command, args, reply } = JSON.parse(line);
    assert.deepEqual(asReleased(await bridge.send({ command, args }), reply), reply, `line ${index + 1}`);
  }
  await bridge.stop();
});
