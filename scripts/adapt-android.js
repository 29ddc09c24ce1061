// Turns the Android project that Tauri generates into Quintet's: node scripts/adapt-android.js PROJECT
// A change that no longer fits Tauri's template is an error.

import { appendFileSync, cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LANGUAGES } from "../ui/text/languages.js";

const ROOT = join(import.meta.dirname, "..");
const OURS = join(ROOT, "packaging/android");

// Tauri's build adds a filter for our media type, but other apps do not know that type and go by the file's name.
// A pattern's `.*` stops at the first dot, so each number of dots in a path needs its own.
const NAME_PATTERNS = [1, 2, 3, 4, 5, 6].map((dots) => `${".*\\\\.".repeat(dots)}quintet`);
const OPEN_BY_NAME = `    <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" android:host="*" android:mimeType="*/*" />
                ${NAME_PATTERNS.map((pattern) => `<data android:pathPattern="${pattern}" />`).join("\n                ")}
            </intent-filter>
        `;
// A chat app hands over a friend's puzzle with neither its name nor its type. A gallery shares one photo or many.
const OPEN_BY_TYPE = `    <intent-filter>
                <action android:name="android.intent.action.VIEW" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:scheme="content" android:mimeType="application/octet-stream" />
            </intent-filter>
            <intent-filter>
                <action android:name="android.intent.action.SEND" />
                <action android:name="android.intent.action.SEND_MULTIPLE" />
                <category android:name="android.intent.category.DEFAULT" />
                <data android:mimeType="image/*" />
            </intent-filter>
        `;

/** Each `find` must match exactly once. `$&` in `put` is what it matched. */
const MANIFEST_CHANGES = [
  { to: "stay offline", find: /\s*<uses-permission android:name="android.permission.INTERNET" \/>/g, put: "" },
  { to: "drop the TV feature", find: /\s*<!--[^>]*-->\s*<uses-feature [^>]*leanback[^>]*>/g, put: "" },
  { to: "drop the TV launcher", find: /\s*<!--[^>]*-->\s*<category [^>]*LEANBACK_LAUNCHER[^>]*>/g, put: "" },
  {
    to: "keep photos out of backups",
    find: /<application(?![^>]*android:(allowBackup|dataExtractionRules))/g,
    put: '$& android:allowBackup="false" android:dataExtractionRules="@xml/data_extraction_rules"',
  },
  {
    to: "let the system animate Back",
    find: /<application(?![^>]*android:enableOnBackInvokedCallback)/g,
    put: '$& android:enableOnBackInvokedCallback="true"',
  },
  {
    to: "outlive a change of font or density",
    find: /android:configChanges="[^"]+/g,
    put: "$&|fontScale|fontWeightAdjustment|density|layoutDirection|navigation",
  },
  {
    to: "learn the keyboard's height before Android 11",
    find: /<activity\s(?![^>]*android:windowSoftInputMode)/g,
    put: '$&            android:windowSoftInputMode="adjustResize"\n',
  },
  { to: "open puzzles by their name", find: /<\/activity>/g, put: `${OPEN_BY_NAME}${OPEN_BY_TYPE}$&` },
];

function misfit(purpose) {
  throw new Error(`Tauri's Android template has changed: the change to ${purpose} no longer applies.`);
}

function changeManifest(path) {
  let text = readFileSync(path, "utf8");
  for (const { to, find, put } of MANIFEST_CHANGES) {
    if (text.match(find)?.length !== 1) misfit(to);
    text = text.replace(find, put);
  }
  if (!text.includes('android:icon="@mipmap/ic_launcher"')) misfit("use our icon");
  writeFileSync(path, text);
}

/** Ours does all that the template's does, which is to turn on edge to edge. */
function replaceActivity(path) {
  const template = readFileSync(path, "utf8");
  const calls = template.match(/\w+(?=\()/g).join(" ");
  if (calls !== "TauriActivity onCreate enableEdgeToEdge onCreate") misfit("replace the activity");
  cpSync(join(OURS, "MainActivity.kt"), path);
}

/** The activity says these words itself, where the page cannot run. They come from the catalogues. */
function writeStrings(resources) {
  for (const [language, { tag }] of Object.entries(LANGUAGES)) {
    const words = JSON.parse(readFileSync(join(ROOT, `ui/text/${language}.json`), "utf8"))["android.oldWebView"];
    if (!words) continue;
    const folder = join(resources, language === "en" ? "values" : `values-b+${tag.replace("-", "+")}`);
    mkdirSync(folder, { recursive: true });
    const entry = `<string name="old_web_view"><![CDATA[${words.replace(/['"]/g, "\\$&")}]]></string>`;
    writeFileSync(join(folder, "quintet.xml"), `<resources>${entry}</resources>\n`);
  }
}

const app = join(process.argv[2], "app");
const main = join(app, "src/main");
changeManifest(join(main, "AndroidManifest.xml"));
replaceActivity(join(main, "java/org/quintet/puzzles/MainActivity.kt"));
for (const folder of [join(ROOT, "icons/android"), join(OURS, "res")])
  cpSync(folder, join(main, "res"), { recursive: true });
writeStrings(join(main, "res"));
if (process.env.ANDROID_KEYSTORE)
  appendFileSync(join(app, "build.gradle.kts"), readFileSync(join(OURS, "signing.gradle.kts")));
