// Prints each figure beside its target. Suites that take minutes run only when named, as `mines:slow`.

const SUITES = ["app", "store", "pictures", "mines", "slide", "flying", "chroma", "jigsaw"];

const names = process.argv.length > 2 ? process.argv.slice(2) : SUITES;
let [met, missed] = [0, 0];
for (const name of names) {
  const [suite, part = "default"] = name.split(":");
  if (!SUITES.includes(suite)) throw new Error(`There is no suite "${suite}". Choose from: ${SUITES.join(", ")}`);
  for await (const figure of (await import(`./${suite}.js`))[part]()) {
    const value = String(Number(figure.value.toPrecision(4)));
    console.log(
      `${figure.met ? "ok  " : "MISS"} ${figure.name.padEnd(60)} ${value.padStart(8)}  ${figure.target.padEnd(8)} ${figure.detail}`,
    );
    if (figure.met) met++;
    else missed++;
  }
}
console.log(`${met} targets met, ${missed} missed`);
process.exit(missed > 0 ? 1 : 0);
