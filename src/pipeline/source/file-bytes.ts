/** The one place where the bytes of a source's files are read. Each function throws a sentence that says why it cannot. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { SiteFolder } from "../folder/site-folder.ts";
import { assertFewElements } from "../model/limits.ts";
import { type SourceDocument, UnreadableFile } from "../model/source.ts";
import { TAG_MARK } from "./head-scanner.ts";
import { spliceTags } from "./head-splice.ts";

export const MAX_FILE_BYTES = 64 * 1024 * 1024;

/**
 * A document's bytes as its author wrote them, so an HTML page's are without the tags of an earlier build. Gives
 * `undefined` for an HTML file with no markup, such as a verification token.
 */
export function documentBytes(
  dir: string,
  { file, format }: SourceDocument,
  limits = true,
): Buffer | undefined {
  const bytes = fileBytes(dir, file);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new UnreadableFile("It is gzipped; compress after running sitehand.");
  if (format !== "html") return bytes;
  if (!bytes.includes("<")) return undefined;
  const html = bytes.includes(TAG_MARK) ? spliceTags(bytes, () => "") : bytes;
  if (limits) assertFewElements(html);
  return html;
}

/** The bytes of a file that a document loads, or `undefined` if the source has no such file. */
export function loadedBytes({ dir, files }: SiteFolder, file: string): Buffer | undefined {
  // Only what is in the list is read, so no path and no symbolic link can lead elsewhere.
  return files.has(file) ? fileBytes(dir, file) : undefined;
}

function fileBytes(dir: string, file: string): Buffer {
  const path = join(dir, file);
  if (statSync(path).size > MAX_FILE_BYTES) throw new UnreadableFile("It is over the limit of 64 MB.");
  return readFileSync(path);
}
