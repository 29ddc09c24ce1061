// The checks that the scripts make before they build. The SDK's programs are stand-ins.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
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

const [, version] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"$/m);

test("a tag must name the app's version", () => {
  const statusOf = (tag) => spawnSync(join(ROOT, "scripts/check-tag"), [tag]).status;
  assert.deepEqual([`v${version}`, `v${version}1`].map(statusOf), [0, 1]);
});

test("a release gets only what can be installed, named by its system", () => {
  const released = (...built) => {
    const [from, to] = [scratchFolder(), scratchFolder()];
    for (const name of built) writeFileSync(join(from, name), "");
    return [spawnSync(join(ROOT, "scripts/name-packages"), [from, to]).status, ...readdirSync(to)];
  };
  const forStores = ["app-universal-release-unsigned.apk", "app-universal-release.aab", "Quintet.ipa"];
  assert.deepEqual(released(...forStores), [1]);
  assert.deepEqual(released(...forStores, "app-universal-release.apk", "Quintet_1_x64-setup.exe"), [
    0,
    `Quintet-${version}-android.apk`,
    `Quintet-${version}-windows-x86_64-setup.exe`,
  ]);
});

test("every crate comes from the registry", () => {
  const sources = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/^source = "\w+/gm);
  assert.deepEqual([...new Set(sources)], ['source = "registry']);
});
