// The libraries that are compiled into dist/. docs/architecture.md says which those are, and why.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Gives bundled CommonJS libraries the `require` with which they load Node's own modules. */
export const REQUIRE_BANNER =
  'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);';

/** Writes the name, version and licence of each package that went into these esbuild results. */
export function writeLicenses(results, file) {
  const folders = results
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
  const notices = [...new Set(folders)].sort().map((folder) => {
    const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const license = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `===== ${name} ${version} =====\n\n${readFileSync(join(folder, license), "utf8")}`;
  });
  writeFileSync(file, notices.join("\n"));
}
