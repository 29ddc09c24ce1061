// Writes photos of 48 and 200 megapixels, in each format that Quintet reads.

import { execFileSync } from "node:child_process";
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { shared } from "./measure.js";

export const SIZES = { 48: [8064, 6048], 200: [16320, 12240] };

/**
 * `ending` has the options that make libvips write the format quickly. The larger size is black, because some encoders
 * take minutes for so large a photo.
 */
const byVips = (ending) => (path, size) => {
  const output = `${path}.${ending}`;
  const photo = ["copy", shared("photos/made_48mp.jpg"), output];
  execFileSync("vips", size === SIZES[48] ? photo : ["black", output, ...size, "--bands=3"]);
  return `${path}.${ending.split("[")[0]}`;
};

/** The header of an uncompressed BMP, whose rows must be a whole number of words long. */
export function bmpHeader(width, height) {
  const header = Buffer.alloc(54);
  header.write("BM");
  const fields = { 2: 54 + 3 * width * height, 10: 54, 14: 40, 18: width, 22: height, 26: 1 | (24 << 16) };
  for (const [at, value] of Object.entries(fields)) header.writeUInt32LE(value, Number(at));
  return header;
}

function blackBmp(path, [width, height]) {
  writeFileSync(path, bmpHeader(width, height));
  truncateSync(path, 54 + 3 * width * height);
  return path;
}

/**
 * A phone's HEIC is a grid of tiles, which libvips cannot write. This one repeats the tiles of an iPhone's photo. Its new
 * index goes at the end of the file, so that the tiles stay where the index says.
 */
function gridHeic(path, [width, height]) {
  const TILE_SIDE = 512;
  const file = readFileSync(shared("photos/iphone13_12mp.heic"));
  const start = file.indexOf("meta") - 4;
  const index = Buffer.from(file.subarray(start, start + file.readUInt32BE(start)));
  file.write("free", start + 4);

  const [columns, rows] = [width, height].map((side) => Math.ceil(side / TILE_SIDE));
  const grid = index.indexOf("idat") + 4;
  index.set([rows - 1, columns - 1, width >> 8, width, height >> 8, height], grid + 2);
  const statedSize = index.indexOf(Buffer.from("00000fc000000bd0", "hex"));
  index.writeUInt32BE(width, statedSize);
  index.writeUInt32BE(height, statedSize + 4);

  const list = index.indexOf("dimg") - 4;
  const tiles = index.subarray(list + 12, list + index.readUInt32BE(list));
  const more = Buffer.alloc(2 * columns * rows - tiles.length, tiles);
  index.writeUInt16BE(columns * rows, list + 10);
  for (const box of [0, index.indexOf("iref") - 4, list])
    index.writeUInt32BE(index.readUInt32BE(box) + more.length, box);
  writeFileSync(path, Buffer.concat([file, index.subarray(0, list + 12), more, index.subarray(list + 12)]));
  return path;
}

/** Each is given a path with no extension and a size, and gives the path of the file that it wrote. */
export const WRITERS = {
  HEIC: gridHeic,
  JPEG: byVips("jpg"),
  "Progressive JPEG": byVips("jpg[interlace]"),
  PNG: byVips("png[compression=1]"),
  TIFF: byVips("tif[compression=jpeg]"),
  // The lossy kind cannot hold the larger size.
  WebP: (path, size) => byVips(size === SIZES[48] ? "webp[effort=0]" : "webp[effort=0,lossless]")(path, size),
  GIF: byVips("gif[effort=1,dither=0]"),
  BMP: blackBmp,
  AVIF: byVips("avif[effort=0]"),
  "JPEG XL": byVips("jxl[effort=3]"),
};
