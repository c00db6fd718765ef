/** Which Markdown files may be the site's own twins of its pages. Whether one is, is decided from its text. */
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import type { SiteFolder } from "../folder/site-folder.ts";
import type { SourceDocument } from "../model/source.ts";

/** Quarto writes the second. */
const ENDINGS = [".md", ".llms.md", ".mdx", ".md.txt"];
/** The title and the note with which our own twins start. */
const OUR_START = /^\ufeff?# .*\r?\n\r?\n> \[Source\]\(/;
const START_BYTES = 2048;

/** The names that generators give to the Markdown of a document: `a.md` or `a.html.md`, and `a.md` for `a/index.html`. */
function namesOfTwins(file: string): string[] {
  const stems = [file.replace(/\.html?$/i, ""), file, file.replace(/\/index\.html?$/i, "")];
  return [...new Set(stems)].flatMap((stem) => ENDINGS.map((ending) => stem + ending));
}

/** The Markdown files that are named as a page's, after the one that it links to. None is a twin that we wrote. */
export function possibleTwins(file: string, linked: string | undefined, folder: SiteFolder): string[] {
  const isLinkedMarkdown = linked !== undefined && !/\.html?$|(?:^|\/)llms[^/]*\.txt$/i.test(linked);
  const names = new Set([...(isLinkedMarkdown ? [linked] : []), ...namesOfTwins(file)]);
  return [...names].filter((name) => folder.files.has(name) && !isOurTwin(folder.dir, name));
}

/**
 * Leaves out the Markdown that is named as another document's. As a page of its own it would be a copy, and would
 * publish a page that is private.
 */
export function withoutTwins(documents: SourceDocument[]): SourceDocument[] {
  const isMarkdown = ({ format }: SourceDocument): boolean => format === "markdown" || format === "mdx";
  if (!documents.some(isMarkdown)) return documents;
  const twins = new Set(
    documents.flatMap(({ file, format }) => (format === "markdown" ? [] : namesOfTwins(file))),
  );
  return documents.filter((each) => !isMarkdown(each) || !twins.has(each.file));
}

/** A rebuild meets one of these for every page, so only its start is read. */
function isOurTwin(dir: string, file: string): boolean {
  const start = Buffer.allocUnsafe(START_BYTES);
  try {
    const fd = openSync(join(dir, file), "r");
    const length = readSync(fd, start);
    closeSync(fd);
    return OUR_START.test(start.toString("utf8", 0, length));
  } catch {
    // Reading it as a twin will fail too, and the page then gets one of ours.
    return false;
  }
}
