// The scripts of the `ui` option. Their names all start with "ui", by which a build knows to leave them out.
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
  return Promise.all([
    build({ ...options, entryPoints: { ui: "src/browser/ui/room.css" }, outdir: "dist/browser" }),
    build({
      ...scripts,
      entryPoints: {
        "ui-dialog": "src/browser/ui/dialog/dialog.ts",
        "ui-page": "src/browser/ui/page-work.ts",
      },
      outdir: "dist/browser",
    }),
    ...locales.map((locale) =>
      build({
        ...scripts,
        stdin: {
          contents: `import { start } from "./start.ts"; import { page } from "./texts/${locale}.json"; start(page);`,
          resolveDir: "src/browser/ui",
        },
        outfile: `dist/browser/ui.${locale}.js`,
      }),
    ),
  ]);
}
