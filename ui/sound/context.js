// The one audio context. It is made after a gesture and never waited for, because without a sink it may never start.

/** @type {AudioContext | null | undefined} */
let context;

/** Null on a machine without sound. */
export function audioContext() {
  if (context === undefined) {
    try {
      context = new AudioContext();
    } catch {
      context = null;
    }
  }
  if (context && context.state !== "running") context.resume().catch(() => {});
  return context;
}

let users = 0;

/** Keeps the context running until the returned function is called. A running context costs CPU even in silence. */
export function keepAwake() {
  users++;
  return () => {
    users--;
    if (users === 0) context?.suspend().catch(() => {});
  };
}
