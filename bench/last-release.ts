import { execFileSync, execSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT, WORK } from "./programs.ts";

export const LAST_RELEASE = { name: "0.2", commit: "26100ca" };

/** The command of the last release, which is built from this repository's history on first use. */
export function lastReleaseCommand(): string {
  const dir = join(WORK, `release-${LAST_RELEASE.name}`);
  const command = join(dir, "dist/cli.js");
  if (existsSync(command)) return command;
  mkdirSync(dir, { recursive: true });
  const archive = execFileSync("git", ["archive", LAST_RELEASE.commit], { cwd: ROOT, maxBuffer: 2 ** 28 });
  execFileSync("tar", ["-x"], { cwd: dir, input: archive });
  execSync("npm run setup", { cwd: dir, stdio: "ignore" });
  return command;
}
