import { readFileSync } from "node:fs";
import { Bridge } from "../support/bridge.js";
import { dealOn, playOn } from "../support/rust.js";
import { scratchFolder } from "../support/system.js";
import { addRecords } from "./lived-in.js";
import { inTurns, percentile, ratio } from "./measure.js";

const start = (folder = scratchFolder()) => new Bridge(folder, { profile: "release" });

async function withRecords(records, categories) {
  const folder = scratchFolder();
  const bridge = start(folder);
  await bridge.call("startup");
  addRecords(folder, records, categories);
  return bridge;
}

async function millis(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export async function* standings() {
  const bridges = [await withRecords(10_000, 200), await withRecords(100_000, 200), await withRecords(100_000, 2)];
  const read = (bridge) => () => millis(() => bridge.call("standings", { game: "mines" }));
  const [few, many, alike] = await inTurns(15, ...bridges.map(read));
  yield ratio("Standings of 100,000 records, over 10,000", [many, few], 11, "ms");
  yield ratio("Standings in 200 categories, over 2", [many, alike], 1.5, "ms");

  const [, bridge] = bridges;
  const seat = { game: "swap", slot: "main" };
  const { id } = await dealOn(bridge, seat);
  const moves = [];
  for (let round = 0; round < 15; round++) {
    let isReading = true;
    read(bridge)().then(() => {
      isReading = false;
    });
    while (isReading)
      moves.push(await millis(() => bridge.call("play", { game: { seat, id }, step: { from: 0, to: 1 } })));
  }
  yield ratio("A move meanwhile, 95th percentile, over the standings", [[percentile(moves, 0.95)], many], 0.1, "ms");
  await Promise.all(bridges.map((bridge) => bridge.stop()));
}

export async function* hugeBoards() {
  const bridge = start();
  const seat = { game: "mines", slot: "main" };
  const mib = [];
  while (mib.length < 10) {
    await dealOn(bridge, seat, { width: 10_000, height: 10_000, mines: 1, fair: false });
    await playOn(bridge, seat, { open: 0 });
    mib.push(readFileSync(`/proc/${bridge.process.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1] / 1024);
  }
  yield ratio("Memory after ten 10,000×10,000 games, over one", [[mib.at(-1)], [mib[0]]], 1.1, "MiB");
  await bridge.stop();
}

export default async function* () {
  yield* standings();
  yield* hugeBoards();
}
