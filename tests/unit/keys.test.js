import assert from "node:assert/strict";
import { test } from "node:test";
import { letterOf, shortcut } from "../../ui/play/keys.js";

test("on a layout with no Latin letters, a shortcut goes by the key's place", () => {
  assert.equal(shortcut({ key: "я", code: "KeyZ", ctrlKey: true }), "undo");
  assert.equal(shortcut({ key: "Я", code: "KeyZ", metaKey: true, shiftKey: true }), "redo");
  assert.equal(shortcut({ key: "р", code: "KeyH" }), "hint");
  assert.equal(letterOf({ key: "φ", code: "KeyF" }), "f");
});

test("on a Latin layout, a shortcut goes by the letter, wherever that is", () => {
  assert.equal(shortcut({ key: "z", code: "KeyY", ctrlKey: true }), "undo");
  assert.equal(shortcut({ key: "p", code: "KeyR" }), "pause");
  assert.equal(letterOf({ key: "Ç", code: "KeyN" }), "ç");
});

test("a held key repeats only Undo and Redo, and the system's own combinations are left alone", () => {
  assert.equal(shortcut({ key: "z", code: "KeyZ", ctrlKey: true, repeat: true }), "undo");
  assert.equal(shortcut({ key: "n", code: "KeyN", repeat: true }), null);
  assert.equal(shortcut({ key: "r", code: "KeyR", ctrlKey: true }), null);
  assert.equal(shortcut({ key: "h", code: "KeyH", altKey: true }), null);
});

test("focus mode has a key that a Mac lets through", () => {
  assert.equal(shortcut({ key: "f", code: "KeyF", metaKey: true }), "focus");
  assert.equal(shortcut({ key: "f", code: "KeyF" }), null);
});
