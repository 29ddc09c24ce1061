// The 12 MP photo that the jigsaw's benchmarks cut.

import { readFileSync } from "node:fs";
import { Bridge } from "../support/bridge.js";
import { onPicture } from "../support/rust.js";
import { scratchFolder } from "../support/system.js";
import { shared } from "./measure.js";

export const PHOTO = shared("photos/made_12mp.jpg");

export function photoFile() {
  const bytes = readFileSync(PHOTO);
  return { name: "photo.jpg", size: bytes.length, base64: bytes.toString("base64") };
}

/** A data folder with the photo in it, and the options and the request that cut it into so many pieces. */
export async function withPhoto() {
  const folder = scratchFolder();
  const bridge = new Bridge(folder, { profile: "release" });
  const [id] = (await bridge.call("import_sent", { file: photoFile() })).added;
  await bridge.stop();
  return { folder, cutInto: (pieces) => [{ pieces }, onPicture(id)] };
}
