// The type declarations of the package's exports, and no others.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const FOLDER = "dist/types";

export function writeDeclarations() {
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noCheck"], { stdio: "inherit" });
  const { exports } = JSON.parse(readFileSync("package.json", "utf8"));
  const entries = Object.values(exports).flatMap((entry) => entry.types ?? entry.default?.types ?? []);
  const reached = new Set(entries.map((file) => join(file)));
  // A set's loop also visits what is added on the way.
  for (const file of reached) {
    const text = withoutPipelineEntry(readFileSync(file, "utf8"));
    writeFileSync(file, text);
    for (const [, path] of text.matchAll(/"(\.[^"]*)\.ts"/g))
      reached.add(join(dirname(file), `${path}.d.ts`));
  }
  prune(FOLDER, reached);
}

/** Takes each name from the file that declares it, as the pipeline's entry file would bring in all the others too. */
function withoutPipelineEntry(text) {
  const entry = readFileSync(join(FOLDER, "pipeline/entry.d.ts"), "utf8");
  const homeOf = (name) => new RegExp(`\\{[^}]*\\b${name}\\b[^}]*\\} from "\\./(.*)"`).exec(entry)[1];
  return text.replace(/^(.*)\{(.*)\} from "(.*pipeline\/)entry\.ts";/gm, (_, keywords, names, folder) =>
    names
      .split(",")
      .map((name) => `${keywords}{${name}} from "${folder}${homeOf(/(?:type )?(\w+)/.exec(name)[1])}";`)
      .join("\n"),
  );
}

function prune(folder, kept) {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) prune(path, kept);
    else if (!kept.has(path)) rmSync(path);
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}
