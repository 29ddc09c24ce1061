// The keys that every game shares.

/** @param {KeyboardEvent} event */
export function shortcut({ key, ctrlKey, metaKey, shiftKey, altKey, repeat }) {
  const letter = key.toLowerCase();
  const withControl = ctrlKey || metaKey;
  if (altKey) return null;
  if (letter === "z" && withControl) return shiftKey ? "redo" : "undo";
  if (letter === "y" && withControl) return "redo";
  if (repeat) return null;
  if (letter === "n" || key === "F2") return "new";
  if (key === "F11") return "focus";
  if (withControl) return null;
  if (letter === "p" || key === "Pause") return "pause";
  if (letter === "h") return "hint";
  return letter === "r" ? "restart" : null;
}
