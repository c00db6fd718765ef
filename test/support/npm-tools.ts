/** Real highlighters and TypeDoc, at pinned versions, installed into .cache/ on first use. */
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, mustRunIn } from "./package.ts";

/** Holds their own dependencies still, without a lockfile. */
const PUBLISHED_BEFORE = "2026-12-25";

/** A project folder in which `packages` are installed. */
export async function projectWith(name, packages) {
  const dir = join(CHECKOUT, ".cache/tools", name);
  const manifest = JSON.stringify({ private: true, type: "module", dependencies: packages });
  const stamp = join(dir, "node_modules/.installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === manifest) return dir;
  mkdirSync(dir, { recursive: true });
  writeFileSync(join(dir, "package.json"), manifest);
  await mustRunIn(dir, [
    "npm",
    "install",
    "--ignore-scripts",
    "--prefer-offline",
    `--before=${PUBLISHED_BEFORE}`,
  ]);
  writeFileSync(stamp, manifest);
  return dir;
}
