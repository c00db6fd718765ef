/** An installed npm package as a source: its Markdown, and the declarations that have doc comments. */
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { compareText } from "../../core/text.ts";
import { documentedIn } from "../extract/formats/declarations/comments.ts";
import { formatOfFile } from "../extract/readers.ts";
import { emptyFolder, type SiteFolder } from "../folder/site-folder.ts";
import type { FormatName, Source, SourceDocument } from "../model/source.ts";
import { decodeText } from "../plumbing/text.ts";
import { loadedBytes } from "./file-bytes.ts";

/** Other packages' files, and what only the package's own developers use. */
const OTHERS_FOLDER =
  /^(?:\..*|node_modules|vendor(?:ed)?|compiled|third[-_]party|coverage|licen[sc]es|__\w+__|fixtures)$/i;
const TEST_FOLDER = /^(?:tests?|spec)$/i;
/** `ts5.0/index.d.ts` is `index.d.ts` with small changes. */
const OLD_COMPILER = /(?<=^|\/)ts-?\d[\d.]*\//;
const DOCS_FOLDER = /(?:^|\/)(?:docs?|documentation)\//i;

/** Files about the project's law and people, and notes to its own developers. */
const NOT_DOCS =
  /^(?:.*[-_.])?(?:licen[cs]es?|unlicense|copying|notices?|third[-_]?party\w*|code[-_]?of[-_]?conduct)(?:[-_.].*)?$|^(?:authors|contributors|contributing|maintainers|governance|patents|funding|sponsors|backers|\w+_template)\.\w+$/i;
const PLAIN_README = /^(?:readme|changelog|changes|history)(?:\.txt)?$/i;

/**
 * The files that may hold docs, by their names alone, which is quick. No symbolic link is followed, so a package
 * cannot bring in a file from elsewhere.
 */
export function packageFiles(dir: string, prefix = ""): string[] {
  return readdirSync(join(dir, prefix), { withFileTypes: true })
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) => {
      const { name } = entry;
      if (!entry.isDirectory()) return entry.isFile() && formatInPackage(prefix + name) ? prefix + name : [];
      // Deeper down, `test` is a subject or a module, as in `docs/test/` and `dist/test/`.
      const isLeftOut = OTHERS_FOLDER.test(name) || (prefix === "" && TEST_FOLDER.test(name));
      return isLeftOut ? [] : packageFiles(dir, `${prefix}${name}/`);
    });
}

/** `files` are the package's, as `packageFiles` lists them. */
export function packageSource(dir: string, files: string[]): Source {
  const folder = emptyFolder(realpathSync(dir));
  for (const file of files) folder.files.add(file);
  const isForOldCompiler = (file: string): boolean =>
    OLD_COMPILER.test(file) && folder.files.has(file.replace(OLD_COMPILER, ""));
  const all = files
    .filter((file) => !isForOldCompiler(file))
    .map((file) => ({ file, format: formatInPackage(file) as FormatName }));
  const kept = withoutCopies(all, folder);
  return { folder, documents: all.filter((each) => kept.has(each)), problems: [] };
}

function formatInPackage(file: string): FormatName | undefined {
  const name = file.slice(file.lastIndexOf("/") + 1);
  const format = PLAIN_README.test(file) ? "markdown" : formatOfFile(name);
  if (format === "declarations") return format;
  const isProse = format === "markdown" || format === "mdx" || format === "llms-full";
  // In a folder of docs, `licenses.md` is a page about a command or a setting.
  const isAboutProject =
    NOT_DOCS.test(name) && (!DOCS_FOLDER.test(file) || /^(?:licen[cs]e\.|code.?of|contributing)/i.test(name));
  return isProse && !isAboutProject && !name.startsWith(".") ? format : undefined;
}

/**
 * The documents that say something new. A package often has the same declarations for each module system,
 * and once more in a bundle.
 */
function withoutCopies(documents: SourceDocument[], folder: SiteFolder): Set<SourceDocument> {
  const seen = new Set<string>();
  const saysMore = (document: SourceDocument): boolean => {
    const before = seen.size;
    for (const text of textsOf(document, folder)) seen.add(text);
    return seen.size > before;
  };
  return new Set(documents.toSorted(byStanding).filter(saysMore));
}

function textsOf({ file, format }: SourceDocument, folder: SiteFolder): string[] {
  try {
    const text = decodeText(loadedBytes(folder, file) ?? Buffer.of());
    return format === "declarations" ? documentedIn(text) : [text];
  } catch {
    // Reading it as a document will say why it cannot be read.
    return [file];
  }
}

/** The likeliest original first: not a bundle, in `.d.ts`, not for CommonJS, near the top. */
function byStanding(a: SourceDocument, b: SourceDocument): number {
  const rankOf = ({ file }: SourceDocument): number =>
    (/(?:^|[/.-])(?:bundled?|umd|min)[/.]/.test(file) ? 1000 : 0) +
    (/\.d\.cts$|(?:^|\/)(?:cjs|commonjs)\//.test(file) ? 200 : /\.d\.mts$/.test(file) ? 100 : 0) +
    file.split("/").length;
  return rankOf(a) - rankOf(b);
}
