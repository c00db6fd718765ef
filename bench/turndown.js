// Writes each HTML page of a folder as Markdown beside it, with Turndown. Arguments: where Turndown is installed, and the folder.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

const [installed, dir] = process.argv.slice(2);
const Turndown = createRequire(join(installed, "_"))("turndown");
const turndown = new Turndown({ headingStyle: "atx", codeBlockStyle: "fenced" }).remove([
  "script",
  "style",
  "nav",
]);

for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true })) {
  const path = join(entry.parentPath, entry.name);
  if (entry.isFile() && path.endsWith(".html"))
    writeFileSync(path.replace(/html$/, "md"), turndown.turndown(readFileSync(path, "utf8")));
}
