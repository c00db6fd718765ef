/** Tells which files of a folder are documents. */
import { formatOfFile } from "../extract/readers.ts";
import { readLedger } from "../folder/ledger.ts";
import type { SiteFolder } from "../folder/site-folder.ts";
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

/** JSON and YAML files also hold other data, such as the parts that `$ref`s lead to. */
function isDescription(file: string, folder: SiteFolder): boolean {
  try {
    return NAMES_ITS_VERSION.test(decodeText(loadedBytes(folder, file) ?? Buffer.of()));
  } catch {
    // Reading it as a document will say why it cannot be read.
    return true;
  }
}
