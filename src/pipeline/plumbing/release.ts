import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);
const { version, dependencies } = require("sitehand/package.json");

/** This release's number. */
export const RELEASE: string = version;

/** The compiled package's folder, whether this code runs from there or from its source. */
export const DIST_FOLDER = `${dirname(require.resolve("sitehand/package.json"))}/dist`;

/** Changes with anything that can change what the code does: its source, the installed libraries, and Node. */
export function codeFingerprint(): string {
  const libraries = Object.keys(dependencies).map((name) => {
    // `require.resolve` cannot be used, as many packages do not export their package.json.
    const path = require.resolve
      .paths(name)
      ?.map((folder) => join(folder, name, "package.json"))
      .find(existsSync);
    return path && require(path).version;
  });
  return [readFileSync(join(DIST_FOLDER, "source-hash.txt")), ...libraries, process.version].join(" ");
}
