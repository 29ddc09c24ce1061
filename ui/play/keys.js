// The keys that every game shares.

/**
 * The letter of a key, in lower case. On a layout with no Latin letters, it is the letter that has that place on most others.
 * @param {Pick<KeyboardEvent, "key" | "code">} event
 */
export function letterOf({ key, code }) {
  const isOtherScript = /^\p{L}$/u.test(key) && !/\p{Script=Latin}/u.test(key);
  return (isOtherScript && code.startsWith("Key") ? code.slice("Key".length) : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
export function shortcut(event) {
  const { key, ctrlKey, metaKey, shiftKey, altKey, repeat } = event;
  const letter = letterOf(event);
  const withControl = ctrlKey || metaKey;
  if (altKey) return null;
  if (letter === "z" && withControl) return shiftKey ? "redo" : "undo";
  if (letter === "y" && withControl) return "redo";
  if (repeat) return null;
  if (letter === "n" || key === "F2") return "new";
  // A Mac keeps F11 for itself.
  if (key === "F11" || (letter === "f" && metaKey)) return "focus";
  if (withControl) return null;
  if (letter === "p" || key === "Pause") return "pause";
  if (letter === "h") return "hint";
  return letter === "r" ? "restart" : null;
}
