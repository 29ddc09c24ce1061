import { atMost, labBench } from "./measure.js";

export default function* () {
  yield atMost("Chroma deal, 95th percentile of the slowest vision, ms", 1000 * labBench("chroma-deals").seconds, 100);
}
