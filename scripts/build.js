// Compiles src/ into dist/: the Node entry points, the scripts that pages load, and the type declarations.
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { buildUi } from "./build-ui.js";
import { REQUIRE_BANNER, writeLicenses } from "./bundled.js";
import { writeCommonJsEntry } from "./commonjs.js";
import { writeDeclarations } from "./declarations.js";
import { writeSourceHash } from "./source-hash.js";
import { buildStemmers } from "./stemmers.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
rmSync("dist", { recursive: true, force: true });

const { version, dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

const common = { bundle: true, format: "esm", logLevel: "warning" };

const integrations = ["astro", "docusaurus", "eleventy", "vite", "vitepress"];

const node = build({
  ...common,
  entryPoints: {
    index: "src/index.ts",
    cli: "src/cli/main.ts",
    thread: "src/pipeline/thread.ts",
    "mirror-job": "src/node/mirror/job.ts",
    "package-job": "src/node/project/job.ts",
    ...Object.fromEntries(integrations.map((name) => [name, `src/integrations/${name}.ts`])),
  },
  outdir: "dist",
  chunkNames: "chunks/[hash]",
  platform: "node",
  target: "node20.19",
  external: Object.keys(dependencies),
  banner: { js: REQUIRE_BANNER },
  metafile: true,
  splitting: true,
});

// One file with no imports, which any edge runtime takes as it is.
const worker = build({
  ...common,
  entryPoints: { worker: "src/mcp/worker.ts" },
  outdir: "dist",
  platform: "browser",
  target: "es2022",
  metafile: true,
});

// Each browser script stands alone: an import that fails once is remembered, so only ones we can retry are used.
const forBrowser = { ...common, minify: true, target: "es2022", legalComments: "none" };
const locales = readdirSync("src/core/messages").flatMap((file) => /^(.+)\.json$/.exec(file)?.[1] ?? []);
const fromSource = (name, contents) =>
  build({
    ...forBrowser,
    charset: "utf8",
    stdin: { contents, resolveDir: "src" },
    outfile: `dist/browser/${name}.js`,
  });

const polyfill = build({
  ...forBrowser,
  entryPoints: { polyfill: "@w3c/webmcp-polyfill/auto" },
  outdir: "dist/browser",
  legalComments: "eof",
  banner: { js: "/*! @w3c/webmcp-polyfill. Its licence is in polyfill.LICENSE.txt. */" },
  metafile: true,
});

const browser = [
  buildUi(forBrowser, locales),
  // A site's own code imports this one without a query, so it has to know the release number itself.
  fromSource(
    "client",
    `import { clientAt } from "./browser/client.ts";
     export const call = clientAt(new URL("?v=${version}", import.meta.url));`,
  ),
  // Not minified, as its comments tell the bundlers of its users to leave its import alone.
  build({ ...common, entryPoints: { client: "src/browser/client-api.ts" }, outdir: "dist" }),
  build({
    ...forBrowser,
    entryPoints: ["src/browser/loader.ts", "src/browser/pagefind-search.ts"],
    outdir: "dist/browser",
  }),
  ...[
    ["engine", "DOCS_HANDLERS", "docs-handlers"],
    ["engine.blog", "HANDLERS", "handlers"],
  ].map(([script, handlers, file]) =>
    fromSource(
      script,
      `export { createEngine } from "./browser/engine.ts";
       export { ${handlers} as handlers } from "./core/calls/${file}.ts";`,
    ),
  ),
  fromSource("pages", `export * from "./core/calls/page-code.ts";`),
  fromSource("filters", `export * from "./core/filters/filter-code.ts";`),
  buildStemmers(forBrowser),
  ...locales.flatMap((locale) => [
    fromSource(
      `register.${locale}`,
      `import { descriptions } from "./core/messages/${locale}.json";
       import { startWith } from "./browser/register.ts";
       export const start = startWith(descriptions);`,
    ),
    fromSource(`errors.${locale}`, `export { errors as default } from "./core/messages/${locale}.json";`),
  ]),
];

// The preview server's own page. It is kept out of dist/browser/, which is copied into sites.
const inspector = build({
  ...forBrowser,
  entryPoints: ["index.html", "main.ts", "style.css", "icon.svg"].map(
    (file) => `src/browser/inspector/${file}`,
  ),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/inspector",
});

await Promise.all([...browser, inspector]);
writeLicenses([await polyfill], "dist/browser/polyfill.LICENSE.txt");
writeLicenses(await Promise.all([node, worker]), "dist/THIRD-PARTY-LICENSES.txt");
for (const name of ["docusaurus", "eleventy", "vite"]) writeCommonJsEntry(name);
writeDeclarations();
writeSourceHash(await node);
