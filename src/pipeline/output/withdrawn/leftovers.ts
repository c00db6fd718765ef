/** Finds the files from earlier builds that a build does not replace or remove by itself. */
import { originalOf, unpack } from "../../folder/compressed.ts";
import { FOLDER_HASH, isRecorded, type Ledger } from "../../folder/ledger.ts";
import type { SiteFolder } from "../../folder/site-folder.ts";
import { contentAt } from "../../plumbing/files/content-at.ts";
import { decodePage } from "../../plumbing/text.ts";
import { mirrorOriginOf } from "../../source/crawl.ts";
import { type FileKind, kindOf, TWIN } from "./earlier-files.ts";

/** A twin's mark is in its first lines. */
const TWIN_START_BYTES = 8192;

/** A file that sitehand wrote and that was edited or is not in the ledger, or a compressed copy of one of ours. */
export interface Leftover {
  path: string;
  kind: FileKind;
  /** The folder of the site that it was written for: empty, or that of a former inner site, with its slash. */
  base: string;
  /** Absent if we may not read the file. */
  text?: string;
  /** True for a compressed copy of just what we wrote. Nobody's work is lost with it. */
  isExactCopy: boolean;
}

/** `isSafe` says which names, without `.gz` and the like, need not be looked at. */
export function* leftoversIn(
  { dir, files }: SiteFolder,
  ledger: Ledger,
  isSafe: (path: string) => boolean = () => false,
): Generator<Leftover> {
  // What a mirror fetched may have been written by sitehand too, but on another site.
  const fetched = mirrorOriginOf(dir)?.files ?? {};
  for (const path of new Set([...files, ...ledger.keys()])) {
    if (Object.hasOwn(fetched, path)) continue;
    const original = originalOf(path);
    const kind = kindOf(original);
    if (!kind || isSafe(original) || ledger.get(path)?.has(FOLDER_HASH)) continue;
    const base = original.slice(0, original.search(kind.name));
    const content = contentAt(dir, path);
    if (content === "closed" && ledger.has(original)) yield { path, kind, base, isExactCopy: false };
    if (typeof content === "string") continue;
    const bytes = original === path ? content : unpack(path, content);
    const isExact = isRecorded(original, bytes, ledger);
    if (isExact && original === path) continue;
    const text = decodePage(kind === TWIN ? bytes.subarray(0, TWIN_START_BYTES) : bytes);
    if (ledger.has(original) || kind.isMarked(text, original))
      yield { path, kind, base, text, isExactCopy: isExact };
  }
}
