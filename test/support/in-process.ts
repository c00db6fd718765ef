import { execFile } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CLI } from "./cli.ts";

/**
 * Runs a script in a process of its own, with `build`, `clean` and `fs` in scope. An error's message is printed.
 * `patch` may change `fs` before sitehand is loaded, and `shell` runs before Node starts.
 */
export function inProcess(script, { patch = "", shell = "" } = {}) {
  const source = `
    import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    ${patch};
    syncBuiltinESMExports();
    const { build, clean } = await import("${pathToFileURL(join(CLI, "../index.js"))}");
    try { ${script} } catch (error) { console.log(error.message); process.exitCode = 1; }`;
  return new Promise((resolve) =>
    execFile(
      "sh",
      ["-c", `${shell} exec "$@"`, "sh", process.execPath, "--input-type=module", "-e", source],
      (error, stdout) => resolve({ signal: error?.signal, stdout }),
    ),
  );
}
