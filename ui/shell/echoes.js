// Makes a second tap harmless. A press often replaces what was under the finger, and the other half of a double tap would
// then land on something that the player never saw. A tap elsewhere, or on the same control, is never held up.

const ECHO_MILLIS = 400;
/** How far a finger strays between the two taps, in CSS pixels. */
const ECHO_REACH = 24;
const CONTROLS = "button, label, dialog";

/** The last press on a control, whose screen it must not keep alive. @type {{ control: WeakRef<Element>, x: number, y: number, at: number } | null} */
let last = null;
/** The gesture that is under way is an echo, and none of its events may get through. */
let swallowing = false;
/** @type {PointerEvent | null} */
let lastDown = null;

/** Whether a press here and now would be an echo. @param {Pick<PointerEvent, "clientX" | "clientY" | "timeStamp">} press */
export function isEcho({ clientX, clientY, timeStamp }) {
  if (!last || timeStamp - last.at > ECHO_MILLIS) return false;
  if (Math.hypot(clientX - last.x, clientY - last.y) > ECHO_REACH) return false;
  return document.elementFromPoint(last.x, last.y)?.closest(CONTROLS) !== last.control.deref();
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** @param {MouseEvent} event */
function followClick(event) {
  const { target, clientX, clientY, timeStamp, detail } = event;
  // A click that a key made has no place.
  if (detail === 0 || !(target instanceof Element)) return;
  // The first press may have had its effect only while the finger was down again.
  if (swallowing || (lastDown && isEcho(lastDown))) return swallow(event);
  const control = target.closest(CONTROLS);
  last = control && { control: new WeakRef(control), x: clientX, y: clientY, at: timeStamp };
  lastDown = null;
}

/** @param {PointerEvent} event */
function followPress(event) {
  lastDown = event;
  swallowing = isEcho(event);
  swallowIfEcho(event);
}

/** @param {Event} event */
function swallowIfEcho(event) {
  if (swallowing) swallow(event);
}

/** A key that is held must not go on to press the button that took the place of the first. @param {KeyboardEvent} event */
function swallowHeldEnter(event) {
  if (!event.repeat || event.key !== "Enter") return;
  const mayRepeat = event.target instanceof Element && event.target.matches("[data-repeats]");
  if (!mayRepeat) swallow(event);
}

export function swallowEchoes() {
  const first = { capture: true };
  addEventListener("pointerdown", followPress, first);
  addEventListener("pointerup", swallowIfEcho, first);
  addEventListener("mousedown", swallowIfEcho, first);
  addEventListener("click", followClick, first);
  addEventListener("keydown", swallowHeldEnter, first);
}
