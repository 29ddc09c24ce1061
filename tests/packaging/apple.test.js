// The files that go into the iOS and macOS bundles. Nothing here builds one.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { LANGUAGES } from "../../ui/text/languages.js";
import { readPlist } from "../support/markup.js";
import { ROOT } from "../support/system.js";

// Tauri gives the first to macOS, and both to iOS.
const shared = readPlist(join(ROOT, "src-tauri/Info.plist"));
const info = { ...shared, ...readPlist(join(ROOT, "src-tauri/Info.ios.plist")) };

test("Quintet is offered for photos without becoming their viewer, and iOS hands it copies", () => {
  const ranks = shared.CFBundleDocumentTypes.map((type) => [...type.LSItemContentTypes, type.LSHandlerRank]);
  assert.deepEqual(ranks, [
    ["org.quintet.puzzles.puzzle", "Owner"],
    ["public.image", "Alternate"],
  ]);
  assert.equal(info.LSSupportsOpeningDocumentsInPlace, false);
});

test("iOS gets one scene, with the delegate of Tauri's window library", () => {
  const scenes = info.UIApplicationSceneManifest;
  assert.equal(scenes.UIApplicationSupportsMultipleScenes, false);
  assert.deepEqual(
    scenes.UISceneConfigurations.UIWindowSceneSessionRoleApplication.map((scene) => scene.UISceneDelegateClassName),
    ["TaoSceneDelegate"],
  );
});

test("iOS is told the languages, and why the camera and the photos are used", () => {
  assert.deepEqual(
    shared.CFBundleLocalizations,
    Object.values(LANGUAGES).map(({ tag }) => tag),
  );
  assert.match(info.NSCameraUsageDescription, /puzzle/);
  assert.match(info.NSPhotoLibraryUsageDescription, /puzzle/);
  assert.equal(info.ITSAppUsesNonExemptEncryption, false);
});

test("the privacy manifest collects nothing, and gives reasons for file times and disk space", () => {
  const { NSPrivacyAccessedAPITypes: used, ...rest } = readPlist(join(ROOT, "packaging/PrivacyInfo.xcprivacy"));
  assert.deepEqual(rest, { NSPrivacyTracking: false, NSPrivacyTrackingDomains: [], NSPrivacyCollectedDataTypes: [] });
  assert.deepEqual(
    used.map((api) => [api.NSPrivacyAccessedAPIType, api.NSPrivacyAccessedAPITypeReasons]),
    [
      ["NSPrivacyAccessedAPICategoryFileTimestamp", ["C617.1"]],
      ["NSPrivacyAccessedAPICategoryDiskSpace", ["E174.1"]],
    ],
  );
});

/** The parts of a PNG or an ICNS file. Each starts with its type and its length, in the format's own order. */
function partsOf(bytes, { typeAt, lengthAt, uncounted }) {
  const types = [];
  for (let at = 8; at < bytes.length; at += bytes.readUInt32BE(at + lengthAt) + uncounted)
    types.push(bytes.toString("latin1", at + typeAt, at + typeAt + 4));
  return types;
}

test("each iOS icon has the size in its name, and no transparency", () => {
  const RGB = 2;
  const names = readdirSync(join(ROOT, "icons/ios"));
  assert.ok(names.includes("AppIcon-512@2x.png"), "the App Store's icon");
  for (const name of names) {
    const png = readFileSync(join(ROOT, "icons/ios", name));
    const [, points, scale] = name.match(/-([\d.]+).*@(\d)x/);
    const side = points * scale;
    assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20), png[25]], [side, side, RGB], name);
    assert.ok(!partsOf(png, { typeAt: 4, lengthAt: 0, uncounted: 12 }).includes("tRNS"), name);
  }
});

test("the macOS icon has every size from 128 to 1024 pixels", () => {
  const sizes = partsOf(readFileSync(join(ROOT, "icons/icon.icns")), { typeAt: 0, lengthAt: 4, uncounted: 0 });
  for (const size of ["ic07", "ic08", "ic09", "ic10"]) assert.ok(sizes.includes(size), size);
});

test("a macOS bundle is signed ad hoc unless an identity is given", () => {
  const { bundle } = JSON.parse(readFileSync(join(ROOT, "src-tauri/tauri.macos.conf.json"), "utf8"));
  assert.equal(bundle.macOS.signingIdentity, "-");
});
