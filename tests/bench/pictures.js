import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { basename, join } from "node:path";
import { scratchFolder } from "../support/system.js";
import { SIZES, WRITERS } from "./large-photos.js";
import { atMost, cost, inTurns, LAB, ratio, shared } from "./measure.js";

export default async function* () {
  if (!shared("photos")) return console.log("skipped: there is no ../shared/photos");
  const scratch = scratchFolder();
  const output = join(scratch, "out.jpg");
  const photo = (name) => shared(`photos/${name}`);
  const avif = join(scratch, "made_12mp.avif");
  execFileSync("vips", ["copy", photo("made_12mp.jpg"), avif]);

  const ours = (file) => cost(LAB, ["picture", file, output]);
  const vips = (file) => cost("vipsthumbnail", [file, "-s", 4032, "--export-profile", "srgb", "-o", output]);
  for (const [file, target] of [
    [photo("made_12mp.jpg"), 0.5],
    [photo("made_48mp.jpg"), 0.5],
    [photo("iphone13_12mp.heic"), 0.7],
    [avif, 2],
  ]) {
    const seconds = await inTurns(
      7,
      () => ours(file).seconds,
      () => vips(file).seconds,
    );
    yield ratio(`Import ${basename(file)}, CPU over vipsthumbnail`, seconds, target, "s");
  }
  yield atMost("Import made_48mp.jpg, peak MiB", ours(photo("made_48mp.jpg")).mib, 500);
}

const PHONE_MEGABYTES = 500;

/** Large files of each format, imported as on a phone. The system refuses more memory, so taking more is a crash. */
export function* slow() {
  if (!shared("photos")) return console.log("skipped: there is no ../shared/photos");
  const scratch = scratchFolder();
  for (const [megapixels, size] of Object.entries(SIZES)) {
    for (const [format, write] of Object.entries(WRITERS)) {
      const file = write(join(scratch, "large"), size);
      const { mib, lines } = cost("prlimit", [`--data=${PHONE_MEGABYTES * 1e6}`, LAB, "bench", "phone-import", file]);
      const outcome = JSON.parse(lines[0]).refusal?.code ?? "imported";
      yield atMost(`${format} of ${megapixels} MP on a phone, peak MB`, mib * 1.048576, PHONE_MEGABYTES, outcome);
      rmSync(file);
    }
  }
}
