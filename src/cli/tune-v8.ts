import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a build. The flags hold for the whole process, so the library never sets them. */
export function tuneV8(): void {
  // By default each thread's heap grows to four times what is in use, which adds half to a large build's peak memory.
  setFlagsFromString("--heap-growing-percent=60");

  // Each thread compiles the same code anew, on cores that are all busy. Compiling less shortens a build of the
  // Python docs by 18% on Node 20 and 11% on Node 22. On Node 24 it makes little difference.
  const major = Number.parseInt(process.versions.node, 10);
  if (major > 22) return;
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
  setFlagsFromString("--no-turbo-loop-peeling");
  // Later releases of V8 do not have this flag, and would print a complaint.
  if (major === 20) setFlagsFromString("--interrupt-budget=300000");
}
