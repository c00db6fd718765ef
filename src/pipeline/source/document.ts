import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { assertFewElements } from "../model/limits.ts";
import { TAG_MARK } from "./head-scanner.ts";
import { spliceTags } from "./head-splice.ts";

export const MAX_PAGE_BYTES = 64 * 1024 * 1024;

/**
 * A page's bytes as its generator wrote them, without the tags of an earlier build. Gives `undefined` for a file
 * with no markup, such as a verification token. Throws a sentence that says why a file cannot be read.
 */
export function readDocument(dir: string, file: string, limits = true): Buffer | undefined {
  const path = join(dir, file);
  if (statSync(path).size > MAX_PAGE_BYTES) throw new Error("It is over the limit of 64 MB.");
  const bytes = readFileSync(path);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new Error("It is gzipped; compress after running sitehand.");
  if (!bytes.includes("<")) return undefined;
  const html = bytes.includes(TAG_MARK) ? spliceTags(bytes, () => "") : bytes;
  if (limits) assertFewElements(html);
  return html;
}
