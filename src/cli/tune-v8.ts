import { setFlagsFromString } from "node:v8";

/** Sets V8 up for a build. The flags hold for the whole process, so the library never sets them. */
export function tuneV8(): void {
  // By default each thread's heap grows to four times what is in use, which adds half to a large build's peak memory.
  setFlagsFromString("--heap-growing-percent=60");
  // V8 complains about a flag that it does not know, so these are set only where they were measured.
  if (!process.versions.node.startsWith("20.")) return;
  // Each thread compiles the same code anew, on cores that are all busy. By default that is a third of a short build.
  setFlagsFromString("--interrupt-budget=700000");
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  setFlagsFromString("--no-turbo-loop-peeling");
}
