// Checks that everything shipped has a permissive licence, and that no crate comes from outside the registry.
// Given a path, it also writes the notices there. `cargo deny` could do the checks, but not gather the licences' texts.

import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

// MPL-2.0 asks only that changes to its own files be shared. It comes in through Tauri, unchanged.
const ALLOWED = new Set([
  "MIT",
  "MIT-0",
  "Apache-2.0",
  "BSD-2-Clause",
  "BSD-3-Clause",
  "0BSD",
  "ISC",
  "Zlib",
  "CC0-1.0",
  "Unlicense",
  "Unicode-3.0",
  "BSL-1.0",
  "IJG",
  "MPL-2.0",
]);

/** Every part joined by AND needs one allowed alternative. @param {string | null} expression */
const isAllowed = (expression) =>
  (expression ?? "")
    .split(" AND ")
    .every((part) => part.split(/ OR |\//).some((name) => ALLOWED.has(name.replace(/[() ]/g, ""))));

/** @param {string[]} args */
const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1 << 28 });

const tree = cargo("tree", "--package=quintet", "--target=all", "--edges=normal,no-proc-macro", "--prefix=none");
const shipped = new Set(tree.split("\n").map((line) => line.split(" ").slice(0, 2).join(" ")));
/** @type {{ name: string, version: string, license: string | null, source: string | null, manifest_path: string }[]} */
const packages = JSON.parse(cargo("metadata", "--format-version=1")).packages;
const crates = packages.filter(({ name, version, source }) => source && shipped.has(`${name} v${version}`));

const refused = crates.filter(({ license }) => !isAllowed(license));
for (const { name, license } of refused) console.error(`${name} is under ${license}, which is not on the list`);
const strays = packages.filter(({ source }) => source && !/^registry\+.*crates\.io-index$/.test(source));
for (const { name, source } of strays) console.error(`${name} comes from ${source}, which is not the registry`);
if (refused.length > 0 || strays.length > 0 || crates.length === 0) process.exit(1);
console.log(`${crates.length} shipped crates have allowed licences`);

const [, , output] = process.argv;
if (output) {
  /** The crates under each licence text. @type {Map<string, string[]>} */
  const texts = new Map();
  for (const { name, version, license, manifest_path } of crates) {
    const files = readdirSync(dirname(manifest_path), { withFileTypes: true }).filter(
      (file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name),
    );
    const found = files.map((file) => readFileSync(join(dirname(manifest_path), file.name), "utf8").trim());
    for (const text of found.length > 0 ? found : [`Licensed under ${license}.`])
      texts.set(text, [...(texts.get(text) ?? []), `${name} ${version}`]);
  }
  const assets = [
    "src-tauri/crates/pictures/built-in/CREDITS.tsv",
    "ui/fonts/figtree-licence.txt",
    "ui/fonts/fraunces-licence.txt",
    "ui/fonts/noto-sans-sc-licence.txt",
  ];
  const sections = [
    "Quintet includes the works below. This software is based in part on the work of the Independent JPEG Group.",
    ...assets.map((path) => readFileSync(path, "utf8")),
    ...[...texts].map(([text, users]) => `${users.join(", ")}\n\n${text}`),
  ];
  mkdirSync(dirname(output), { recursive: true });
  writeFileSync(output, sections.join(`\n\n${"-".repeat(79)}\n\n`));
}
