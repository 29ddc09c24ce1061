// Keeps a second press from starting the same work again.

/**
 * Makes a function that does the work it is given, unless earlier work is still under way. Unlike a queue, it drops
 * the later work.
 * @returns {(work: () => Promise<unknown>) => Promise<void>}
 */
export function makeGuard() {
  let isBusy = false;
  return async (work) => {
    if (isBusy) return;
    isBusy = true;
    try {
      await work();
    } finally {
      isBusy = false;
    }
  };
}
