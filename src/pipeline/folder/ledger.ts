/**
 * The record of what sitehand wrote outside its own folder. An entry is appended before its file is put in
 * place, so whenever a build is killed, the next one still knows every file that is ours.
 */

import { createHash } from "node:crypto";
import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { MANIFEST_PATH, OWN_FOLDER } from "../../core/format/manifest.ts";
import { decodePath } from "../../core/paths.ts";
import { compareText } from "../../core/text.ts";
import { contentAt, type NoContent } from "../plumbing/files/content-at.ts";
import type { SiteFolder } from "./site-folder.ts";

export const LEDGER_PATH = `${OWN_FOLDER}/ledger.txt`;

/**
 * A second copy of the ledger. `rm -r site/*`, and generators such as MkDocs, delete our own folder and leave the
 * hidden files. Some owners delete just our folder. Without the copy, what is left would pass for the owner's.
 */
export const SPARE_LEDGER_PATH = ".well-known/.sitehand";

const HEADER = "# What sitehand wrote outside its own folder, so that it never touches anything else.";

/** Stands for the hash of a folder that we created. */
export const FOLDER_HASH = "-";

/** For each path, the hashes of what we wrote there: one, or more after an interrupted build. */
export type Ledger = Map<string, Set<string>>;

export type LedgerEntry = [path: string, hash: string];

/** `edited`: we wrote it, and it has changed since. `unknown`: a file that is not in the ledger. */
export type Ownership = "ours" | "edited" | "unknown" | NoContent;

export function hashOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** A line starts with its line break, so that one torn by a kill cannot spoil the next. */
export function ledgerLine([path, hash]: LedgerEntry): string {
  return `\n${hash} ${encodeURI(path)} .`;
}

export function serializeLedger(entries: LedgerEntry[]): string {
  const lines = entries.toSorted(([a], [b]) => compareText(a, b)).map(ledgerLine);
  return `${HEADER}${lines.join("")}\n`;
}

/** Lines that are torn or damaged are passed over. */
export function parseLedger(text: string): Ledger {
  const ledger: Ledger = new Map();
  for (const [, hash = "", encoded = ""] of text.matchAll(/^(\S+) (\S+) \.\r?$/gm)) {
    const path = decodePath(encoded);
    ledger.set(path, (ledger.get(path) ?? new Set<string>()).add(hash));
  }
  return ledger;
}

/** All that is ours in a folder, with what its inner sites add or claim. Throws if the site has a `sitehand` folder that is somebody else's. */
export function ledgerOf({ dir, innerSites, mergedSites }: SiteFolder): Ledger {
  assertNotForeign(dir);
  const ledger = readLedger(dir);
  for (const prefix of innerSites)
    for (const path of readLedger(join(dir, prefix)).keys()) ledger.delete(prefix + path);
  for (const prefix of mergedSites)
    for (const [path, hashes] of readLedger(join(dir, prefix)))
      ledger.set(prefix + path, new Set([...hashes, ...(ledger.get(prefix + path) ?? [])]));
  return ledger;
}

export function readLedger(dir: string): Ledger {
  const spare = String(contentAt(dir, SPARE_LEDGER_PATH));
  const spareLines = spare.startsWith(HEADER) ? spare + ledgerLine([SPARE_LEDGER_PATH, hashOf(spare)]) : "";
  return parseLedger(`${contentAt(dir, LEDGER_PATH)}\n${spareLines}`);
}

/** Whether sitehand has built, or started to build, a site in this folder. */
export function isBuiltSite(dir: string): boolean {
  const hasManifest = (): boolean => /^\{"format":\d+,/.test(String(contentAt(dir, MANIFEST_PATH)));
  return typeof contentAt(dir, LEDGER_PATH) !== "string" || hasManifest();
}

function assertNotForeign(dir: string): void {
  const folder = join(dir, OWN_FOLDER);
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(folder).length === 0)) return;
  if (isBuiltSite(dir)) return;
  throw new SitehandError(`${folder} was not written by sitehand, which needs that name; move or rename it.`);
}

export function ownershipOf(dir: string, path: string, ledger: Ledger): Ownership {
  const content = contentAt(dir, path);
  if (typeof content === "string") return content;
  if (!ledger.has(path)) return "unknown";
  return isRecorded(path, content, ledger) ? "ours" : "edited";
}

/** Whether these bytes are what we wrote at a path. Git changes line ends by itself, so they do not count. */
export function isRecorded(path: string, content: Buffer, ledger: Ledger): boolean {
  const hashes = ledger.get(path);
  if (!hashes) return false;
  return hashes.has(hashOf(content)) || hashes.has(hashOf(String(content).replaceAll("\r\n", "\n")));
}

/**
 * Whether a public file may be written. If the ledger was lost with our own folder, a file is still known as ours
 * by being just what we would write, which `content` gives.
 */
export function isFreePath(
  dir: string,
  path: string,
  ledger: Ledger,
  content: () => Uint8Array | string,
): boolean {
  const ownership = ownershipOf(dir, path, ledger);
  if (ownership !== "unknown") return ownership === "absent" || ownership === "ours";
  return Buffer.from(content()).equals(Buffer.from(contentAt(dir, path)));
}
