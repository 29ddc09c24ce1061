// The checks that the scripts make before they build. The SDK's programs are stand-ins.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, scratchFolder } from "../support/system.js";

/** Runs a script on a computer that has only these programs, and gives the first words of each thing that it lacks. */
function lacking(script, programs, env = {}) {
  const PATH = scratchFolder();
  for (const name of ["dirname", "grep"]) symlinkSync(`/usr/bin/${name}`, join(PATH, name));
  for (const [name, output] of Object.entries(programs))
    writeFileSync(join(PATH, name), `#!/bin/sh\nprintf '${output}'`, { mode: 0o755 });
  const options = { encoding: "utf8", env: { PATH, HOME: PATH, ...env } };
  const { status, stderr } = spawnSync("/bin/bash", [join(ROOT, "scripts", script)], options);
  assert.equal(status, 1);
  return [...stderr.matchAll(/^- ([^.,]+)/gm)].map(([, name]) => name);
}

test("installing on Android names all that is missing, and nothing that is there", () => {
  const all = ["rustup", "Node 20 or later", "A JDK", "The Android SDK", "An NDK", "adb", "Exactly one phone"];
  assert.deepEqual(lacking("install-android", {}), all);
  const withPhone = (state) => ({
    rustup: "",
    npm: "",
    keytool: "",
    adb: `List of devices attached\\n1\\t${state}\\n`,
  });
  const sdk = { ANDROID_HOME: scratchFolder() };
  assert.deepEqual(lacking("install-android", withPhone("device"), sdk), ["An NDK"]);
  assert.deepEqual(lacking("install-android", withPhone("unauthorized"), sdk), ["An NDK", "Exactly one phone"]);
});

test("installing on an iPhone names all that is missing, and nothing that is there", () => {
  const all = ["A Mac with Xcode", "rustup", "Node 20 or later", "XcodeGen", "Your team's id", "An iPhone"];
  assert.deepEqual(lacking("install-ios", {}), all);
  const xcrun = "Phone 01234567-89AB-CDEF-0123-456789ABCDEF connected iPhone\\n";
  assert.deepEqual(lacking("install-ios", { xcodebuild: "", rustup: "", npm: "", xcodegen: "", xcrun }), [
    "Your team's id",
  ]);
});

test("a tag must name the app's version", () => {
  const [, version] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"$/m);
  const statusOf = (tag) => spawnSync(join(ROOT, "scripts/check-tag"), [tag]).status;
  assert.deepEqual([`v${version}`, `v${version}1`].map(statusOf), [0, 1]);
});
