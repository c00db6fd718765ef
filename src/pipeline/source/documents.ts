/** Tells which files of a folder are documents. */
import { pageKey } from "../../core/paths.ts";
import { formatOfFile } from "../extract/readers.ts";
import { readLedger } from "../folder/ledger.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
import { sitePathOf } from "../model/links.ts";
import type { FormatName, SourceDocument } from "../model/source.ts";
import { decodeText } from "../plumbing/text.ts";
import { loadedBytes } from "./file-bytes.ts";

const NAMES_ITS_VERSION = /\b(?:openapi|swagger)["']?\s*:\s*["']?\d/;

export function htmlDocuments({ pages }: SiteFolder): SourceDocument[] {
  return pages.map((file) => ({ file, format: "html" }));
}

/** Those of `files` that are in one of the `formats`, apart from hidden ones and those that sitehand wrote. */
export function documentsAmong(
  files: Iterable<string>,
  formats: FormatName[],
  folder: SiteFolder,
): SourceDocument[] {
  const ours = readLedger(folder.dir);
  return [...files].flatMap((file) => {
    const format = formatOfFile(file);
    if (!format || !formats.includes(format) || ours.has(file) || /(?:^|\/)\./.test(file)) return [];
    return format !== "openapi" || isDescription(file, folder) ? [{ file, format }] : [];
  });
}

/**
 * Leaves out the Markdown that is another document again: `a.md` beside `a.html`, or `a.pdf.md` beside `a.pdf`.
 * As a page of its own it would be a copy, and would publish a page that is private.
 */
export function withoutTwins(documents: SourceDocument[]): SourceDocument[] {
  const isMarkdown = ({ format }: SourceDocument): boolean => format === "markdown";
  if (!documents.some(isMarkdown)) return documents;
  const keyOf = ({ file }: SourceDocument): string => pageKey(sitePathOf(file));
  const others = new Set(documents.filter((each) => !isMarkdown(each)).map(keyOf));
  return documents.filter((each) => !isMarkdown(each) || !others.has(keyOf(each)));
}

/** JSON and YAML files also hold other data, such as the parts that `$ref`s lead to. */
function isDescription(file: string, folder: SiteFolder): boolean {
  try {
    return NAMES_ITS_VERSION.test(decodeText(loadedBytes(folder, file) ?? Buffer.of()));
  } catch {
    // Reading it as a document will say why it cannot be read.
    return true;
  }
}
