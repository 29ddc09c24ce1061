import { join } from "node:path";
import { scratchFolder } from "../support/system.js";
import { atMost, cost, inTurns, LAB, ratio, shared } from "./measure.js";

export default async function* () {
  if (!shared("photos")) return console.log("skipped: there is no ../shared/photos");
  const output = join(scratchFolder(), "out.jpg");
  const ours = (name) => cost(LAB, ["picture", shared(`photos/${name}`), output]);
  const vips = (name) =>
    cost("vipsthumbnail", [shared(`photos/${name}`), "-s", 2016, "--export-profile", "srgb", "-o", output]);
  for (const [name, target] of Object.entries({
    "made_12mp.jpg": 0.6,
    "made_48mp.jpg": 0.6,
    "iphone13_12mp.heic": 1,
  })) {
    const seconds = await inTurns(
      7,
      () => ours(name).seconds,
      () => vips(name).seconds,
    );
    yield ratio(`Import ${name}, CPU over vipsthumbnail`, seconds, target, "s");
  }
  yield atMost("Import made_48mp.jpg, peak MiB", ours("made_48mp.jpg").mib, 100);
}
