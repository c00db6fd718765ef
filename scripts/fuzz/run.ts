import fc from "fast-check";

const CASES_PER_SEED = 500;

/** Checks properties in turn, seed after seed. The command line gives the seconds to run, and the first seed. */
export async function fuzz(properties: Record<string, fc.IRawProperty<unknown[]>>): Promise<void> {
  const [seconds = 60, firstSeed = 1] = process.argv.slice(2).map(Number);
  const deadline = Date.now() + seconds * 1000;
  const holding = new Map(Object.entries(properties));
  let cases = 0;
  for (let seed = firstSeed; Date.now() < deadline && holding.size > 0; seed++) {
    for (const [name, property] of holding) {
      const result = await fc.check(property, { seed, numRuns: CASES_PER_SEED });
      cases += result.numRuns;
      if (!result.failed) continue;
      console.log(`${name}: fails with seed ${seed} on ${JSON.stringify(result.counterexample)}`);
      console.log(`${result.errorInstance}\n`);
      holding.delete(name);
      process.exitCode = 1;
    }
  }
  console.log(`${cases} cases; ${holding.size} of ${Object.keys(properties).length} properties hold.`);
}
