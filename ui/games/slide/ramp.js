// A newcomer's easy start, whose boards get further from home with each win.

/** @import { SlideMode } from "#rust" */

/** The step of the ramp, or zero. @param {SlideMode | undefined} mode */
export const rampOf = (mode) => (typeof mode === "object" && "ramp" in mode ? mode.ramp : 0);
