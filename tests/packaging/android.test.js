// The generated Android project. Nothing here compiles it.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { readXml, within } from "../support/markup.js";
import { ROOT, scratchFolder } from "../support/system.js";

const MANIFEST = "app/src/main/AndroidManifest.xml";
const ACTIVITY = "app/src/main/java/org/quintet/puzzles/MainActivity.kt";
const read = (...path) => readFileSync(join(...path), "utf8");

/** Runs a command in a copy of the checkout, which spares a project that someone is building, and gives the project. */
function generate(program, args, extra) {
  const copy = scratchFolder();
  const filter = (path) => path !== join(ROOT, "src-tauri/gen");
  for (const name of ["Cargo.toml", "Cargo.lock", "package.json", "scripts", "src-tauri"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true, filter });
  for (const name of ["icons", "node_modules", "packaging", "tests", "ui"])
    symlinkSync(join(ROOT, name), join(copy, name));
  const env = { ...process.env, ANDROID_HOME: "", NDK_HOME: "", ANDROID_KEYSTORE: "", ...extra };
  execFileSync(program, args, { cwd: copy, env, stdio: "pipe" });
  return join(copy, "src-tauri/gen/android");
}

function generateTemplate() {
  const standIn = scratchFolder();
  writeFileSync(join(standIn, "source.properties"), "Pkg.Revision = 28.0.0");
  const init = ["run", "tauri", "--", "android", "init", "--ci", "--skip-targets-install"];
  return generate("npm", init, { ANDROID_HOME: standIn, NDK_HOME: standIn });
}

const template = generateTemplate();
const project = generate("scripts/android-project", []);
const resources = join(project, "app/src/main/res");
const manifest = readXml(join(project, MANIFEST));
const [application] = within(manifest, "application");
const [activity] = within(manifest, "activity");

function adaptTemplate(prepare, env) {
  const copy = scratchFolder();
  cpSync(template, copy, { recursive: true });
  prepare(copy);
  const options = { encoding: "utf8", env: { ...process.env, ...env } };
  return { copy, ...spawnSync("node", [join(ROOT, "scripts/adapt-android.js"), copy], options) };
}

test("the app asks for no permission, not even the internet, and is no TV app", () => {
  assert.deepEqual(within(manifest, "uses-permission"), []);
  assert.doesNotMatch(read(project, MANIFEST), /leanback/i);
});

test("no data goes to a cloud backup, and all of it to a new phone", () => {
  assert.equal(application.allowBackup, "false");
  const rules = readXml(join(resources, `${application.dataExtractionRules.slice(1)}.xml`));
  assert.deepEqual(within(rules, "include"), []);
  const excludedFrom = (route) =>
    within(within(rules, route)[0], "exclude").map(({ domain, path }) => `${domain}/${path}`);
  assert.deepEqual(excludedFrom("cloud-backup"), ["root/.", "file/.", "database/.", "sharedpref/.", "external/."]);
  assert.deepEqual(excludedFrom("device-transfer"), []);
});

test("a gallery can share photos with the app, and a chat app can open a file of no known type", () => {
  const actionsFor = (type) =>
    within(activity, "intent-filter")
      .filter((filter) => within(filter, "data").some(({ mimeType }) => mimeType === type))
      .flatMap((filter) => within(filter, "action").map(({ name }) => name.split(".").at(-1)));
  assert.deepEqual(["image/*", "application/octet-stream"].map(actionsFor), [["SEND", "SEND_MULTIPLE"], ["VIEW"]]);
});

test("every launcher icon is ours", () => {
  assert.equal(application.icon, "@mipmap/ic_launcher");
  const icons = readdirSync(resources, { recursive: true }).filter((path) => /^mipmap.*\./.test(path));
  assert.ok(icons.includes("mipmap-anydpi-v26/ic_launcher.xml"));
  for (const icon of icons)
    assert.ok(readFileSync(join(resources, icon)).equals(readFileSync(join(ROOT, "icons/android", icon))), icon);
});

test("a themed launcher gets a monochrome icon, and the system may animate Back", () => {
  const [{ drawable }] = within(readXml(join(resources, "mipmap-anydpi-v26/ic_launcher.xml")), "monochrome");
  assert.ok(readdirSync(join(resources, "mipmap-xxxhdpi")).includes(`${drawable.split("/")[1]}.png`));
  assert.equal(application.enableOnBackInvokedCallback, "true");
});

test("the activity has its words about an old web view in each language", () => {
  const [, name] = read(project, ACTIVITY).match(/[^.]R\.string\.(\w+)/);
  for (const [folder, words] of Object.entries({
    values: /newer/,
    "values-b+zh+Hant": /較新/,
    "values-b+de": /neueres/,
  })) {
    assert.equal(within(readXml(join(resources, folder, "quintet.xml")), "string")[0].name, name);
    assert.match(read(resources, folder, "quintet.xml"), words);
  }
});

test("the launcher starts our activity, which outlives a change of font size or density", () => {
  assert.equal(read(project, ACTIVITY), read(ROOT, "packaging/android/MainActivity.kt"));
  const namespace = read(project, "app/build.gradle.kts").match(/namespace = "(.*)"/)[1];
  assert.ok(read(project, ACTIVITY).startsWith(`package ${namespace}\n`));
  assert.deepEqual(
    [activity.name, activity.launchMode, activity.windowSoftInputMode],
    [".MainActivity", "singleTask", "adjustResize"],
  );
  assert.ok(within(activity, "category").some(({ name }) => name === "android.intent.category.LAUNCHER"));
  for (const change of ["fontScale", "density", "orientation", "uiMode"])
    assert.ok(activity.configChanges.split("|").includes(change), change);
});

test("the activity's colours are the page's", () => {
  const colours = (text, pattern) => new Set([...text.matchAll(pattern)].map((match) => match[1]));
  const papers = colours(read(ROOT, "ui/styles/tokens.css"), /--paper: (#\w+)/g);
  assert.equal(papers.size, 2);
  assert.deepEqual(colours(read(project, ACTIVITY), /_PAPER = "(#\w+)"/g), papers);
});

test("a .quintet file opens by its name, and Tauri's build is told its media type", () => {
  const filter = within(activity, "intent-filter").find((each) => within(each, "data").length);
  assert.equal(within(filter, "action")[0].name, "android.intent.action.VIEW");
  const [source, ...paths] = within(filter, "data");
  assert.deepEqual([source.scheme, source.host, source.mimeType], ["content", "*", "*/*"]);
  // As Android matches them: `.*` never passes the character that follows it.
  const patterns = paths.map(({ pathPattern }) => new RegExp(`^${pathPattern.replaceAll(".*\\\\.", "[^.]*\\.")}$`));
  const opens = (path) => patterns.some((pattern) => pattern.test(path));
  assert.deepEqual(["/a.quintet", "/org.chat.app/12.05.quintet", "/a.zip"].map(opens), [true, true, false]);

  const [association] = JSON.parse(read(ROOT, "src-tauri/tauri.conf.json")).bundle.fileAssociations;
  assert.deepEqual([association.ext, association.mimeType], [["quintet"], "application/x-quintet"]);
});

test("a release is signed only when there is a keystore", () => {
  const { copy } = adaptTemplate(() => {}, { ANDROID_KEYSTORE: "upload.jks" });
  assert.match(read(copy, "app/build.gradle.kts"), /signingConfig = upload/);
  assert.doesNotMatch(read(project, "app/build.gradle.kts"), /signingConfig/);
});

for (const [file, from, to, purpose] of [
  [MANIFEST, 'INTERNET" />', 'INTERNET" android:maxSdkVersion="99" />', "stay offline"],
  [MANIFEST, "<application", '<application android:allowBackup="true"', "keep photos out of backups"],
  [MANIFEST, "</activity>", "</activity><activity></activity>", "open puzzles by their name"],
  [MANIFEST, "@mipmap/ic_launcher", "@mipmap/logo", "use our icon"],
  [ACTIVITY, "enableEdgeToEdge()", "enableEdgeToEdge(); somethingNew()", "replace the activity"],
]) {
  test(`a template that does not fit the change to ${purpose} is refused`, () => {
    const { status, stderr } = adaptTemplate((copy) =>
      writeFileSync(join(copy, file), read(copy, file).replace(from, to)),
    );
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`the change to ${purpose} no longer applies`));
  });
}
