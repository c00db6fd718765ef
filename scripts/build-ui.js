// The scripts of the `ui` option. Their names all start with "ui", by which a build knows to leave them out.
import { readFileSync } from "node:fs";
import { build, buildSync } from "esbuild";

/** Style sheets go into shadow roots, so a script imports one as its minified text. */
const cssAsText = {
  name: "css-as-text",
  setup({ onLoad }) {
    onLoad({ filter: /\.css$/ }, ({ path }) => {
      const { outputFiles } = buildSync({ entryPoints: [path], minify: true, write: false });
      return { contents: outputFiles[0].text.trim(), loader: "text" };
    });
  },
};

/** `options` are those of every browser script. */
export function buildUi(options, locales) {
  const scripts = { ...options, charset: "utf8", plugins: [cssAsText] };
  const texts = Object.fromEntries(
    locales.map((locale) => [
      locale,
      JSON.parse(readFileSync(`src/core/messages/${locale}.json`, "utf8")).ui,
    ]),
  );
  return Promise.all([
    build({ ...options, entryPoints: { ui: "src/browser/ui/room.css" }, outdir: "dist/browser" }),
    build({
      ...scripts,
      define: { UI_TEXTS: JSON.stringify(texts) },
      entryPoints: {
        "ui-dialog": "src/browser/ui/dialog/dialog.ts",
        "ui-page": "src/browser/ui/work/page-work.ts",
      },
      outdir: "dist/browser",
    }),
    ...locales.map((locale) =>
      build({
        ...scripts,
        stdin: {
          contents: `import { start } from "./start.ts"; start(${JSON.stringify(texts[locale].page)});`,
          resolveDir: "src/browser/ui",
        },
        outfile: `dist/browser/ui.${locale}.js`,
      }),
    ),
  ]);
}
