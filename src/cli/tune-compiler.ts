import { setFlagsFromString } from "node:v8";

/** V8 prints a complaint about a flag that it does not know, so newer releases are left as they are. */
const NEWEST_MEASURED_NODE = 24;

/**
 * Has V8 spend less on optimising. A build is over in seconds and each thread compiles the same code anew, on
 * cores that are all busy. The flags hold for the whole process, so the library never sets them.
 */
export function tuneCompiler(): void {
  if (Number.parseInt(process.versions.node, 10) > NEWEST_MEASURED_NODE) return;
  setFlagsFromString("--max-inlined-bytecode-size=60");
  setFlagsFromString("--no-turbo-loop-peeling");
}
