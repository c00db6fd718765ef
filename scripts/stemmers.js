// One small script for each language's stemmer, so that a page loads only those that it needs.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

export function buildStemmers(options) {
  // The table's rows are `["de", german]`, and each name is also a module of the package.
  const rows = readFileSync("src/core/words/stemmers.ts", "utf8").matchAll(/\["([a-z]+)", ([a-z]+)\]/g);
  return Promise.all(
    Array.from(rows, ([, lang, name]) =>
      build({
        ...options,
        charset: "utf8",
        stdin: {
          contents: `export { stemmer as default } from "@orama/stemmers/${name}";`,
          resolveDir: "src",
        },
        banner: { js: "/*! From @orama/stemmers (Apache-2.0) and the Snowball project (BSD-3-Clause). */" },
        outfile: `dist/browser/stemmer.${lang}.js`,
      }),
    ),
  );
}
