// A data folder with years of use, made through the real commands.

import { Bridge } from "../support/bridge.js";
import { scratchFolder } from "../support/system.js";

/** A 64×64 BMP whose pixels tell `number` apart. */
function photo(number) {
  const file = Buffer.alloc(
    54 + 64 * 64 * 3,
    Buffer.from([(number % 10) * 25, (Math.floor(number / 10) % 10) * 25, Math.floor(number / 100) * 25]),
  );
  file.fill(0, 0, 54).write("BM");
  for (const [at, value] of Object.entries({ 2: file.length, 10: 54, 14: 40, 18: 64, 22: 64, 26: 1 | (24 << 16) }))
    file.writeUInt32LE(value, Number(at));
  return { name: `${number}.bmp`, size: file.length, base64: file.toString("base64") };
}

async function winSwap(bridge, slot) {
  const seat = { game: "swap", slot };
  let { view, status } = await bridge.call("new_game", { seat, options: { width: 2, height: 2 } });
  while (!status.outcome) {
    const from = view.tiles.findIndex((tile, cell) => tile !== cell);
    ({ view, status } = await bridge.call("play", { seat, step: { from, to: view.tiles[from] } }));
  }
}

/** 1,000 photos and 10,000 records, of which 365 are dailies. */
export async function livedInFolder() {
  const folder = scratchFolder();
  const bridge = new Bridge(folder, { profile: "release" });
  for (let game = 0; game < 10_000; game++) await winSwap(bridge, game < 365 ? { daily: 20_000 + game } : "main");
  for (let number = 0; number < 1000; number++) await bridge.call("import_sent", { file: photo(number) });
  const photos = (await bridge.call("list_pictures")).filter((entry) => !entry.credit).length;
  const records = (await bridge.call("standings", { game: "swap" })).reduce((sum, { played }) => sum + played, 0);
  if (photos !== 1000 || records !== 10_000) throw new Error(`The folder has ${photos} photos and ${records} records`);
  await bridge.stop();
  return folder;
}
