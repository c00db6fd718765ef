// Node 24, for the checks that need a newer Node than the oldest that sitehand supports.
import { execFileSync } from "node:child_process";
import { existsSync, rmSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PREFIX = fileURLToPath(new URL("../.cache/node24", import.meta.url));

/** The path of a Node 24 binary: the running one, or else conda-forge's, installed on first use. */
export function node24() {
  if (process.versions.node.startsWith("24.")) return process.execPath;
  const binary = join(PREFIX, "bin/node");
  if (!existsSync(binary)) {
    rmSync(PREFIX, { recursive: true, force: true });
    execFileSync("micromamba", ["create", "-q", "-y", "-p", PREFIX, "-c", "conda-forge", "nodejs=24"]);
  }
  return binary;
}

/** An environment in which `node` is the given binary, also for the programs that it starts. */
export function envWithNode(binary) {
  return { ...process.env, PATH: `${dirname(binary)}${delimiter}${process.env.PATH}` };
}
