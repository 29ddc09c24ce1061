import { atMost, labBench } from "./measure.js";

export default function* () {
  const { seconds, shapedSeconds, journeySeconds } = labBench("chroma-deals");
  yield atMost("Chroma deal, 95th percentile of the slowest vision, ms", 1000 * seconds, 100);
  yield atMost("The same on other tilings, over squares", shapedSeconds / seconds, 2);
  yield atMost("The same for the journey, over squares", journeySeconds / seconds, 2);
}
