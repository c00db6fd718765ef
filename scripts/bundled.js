// The packages that are compiled into dist/ rather than installed beside it. With all that they depend on they
// take 25 MB, of which the MCP server runs about 1 MB, and a plain `sitehand build` none.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";

const BUNDLED = /^(?:@modelcontextprotocol\/server|@hono\/node-server|mrmime|negotiator)(?:\/|$)/;

/** An esbuild plugin that leaves every other package to be imported at run time. */
export const bundleOnly = {
  name: "bundle-only",
  setup(build) {
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) => {
      const isInside =
        kind === "entry-point" || BUNDLED.test(path) || relative(".", importer).includes("node_modules");
      return isInside ? undefined : { external: true };
    });
  },
};

/** Writes the licence of each package that went into these esbuild results. */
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
