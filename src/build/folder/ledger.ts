/**
 * The record of what sitehand wrote outside its own folder. An entry is appended before its file is put in
 * place, so whenever a build is killed, the next one still knows every file that is ours.
 */
import { createHash } from "node:crypto";
import { existsSync, lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { OWN_FOLDER } from "../../core/format/manifest.ts";
import { decodePath } from "../../core/paths.ts";
import { compareText } from "../../core/text.ts";

export const LEDGER_PATH = `${OWN_FOLDER}/ledger.txt`;

/** Stands for the hash of a folder that we created. */
export const FOLDER_HASH = "-";

/** For each path, the hashes of what we wrote there: one, or more after an interrupted build. */
export type Ledger = Map<string, Set<string>>;

export type LedgerEntry = [path: string, hash: string];

/**
 * `edited`: we wrote it, and it has changed since. `unknown`: a file that is not in the ledger. `blocked`: a
 * folder or a symbolic link is in the way.
 */
export type Ownership = "absent" | "ours" | "edited" | "unknown" | "blocked";

export function hashOf(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("hex").slice(0, 16);
}

/** A line starts with its line break, so that one torn by a kill cannot spoil the next. */
export function ledgerLine([path, hash]: LedgerEntry): string {
  return `\n${hash} ${encodeURI(path)} .`;
}

export function serializeLedger(entries: LedgerEntry[]): string {
  const lines = entries.toSorted(([a], [b]) => compareText(a, b)).map(ledgerLine);
  return `# What sitehand wrote outside this folder, so that it never touches anything else.${lines.join("")}\n`;
}

/** Reads a site's ledger. Throws if the site has a `sitehand` folder that is somebody else's. */
export function readLedger(dir: string): Ledger {
  const ledger: Ledger = new Map();
  const folder = join(dir, OWN_FOLDER);
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats || (stats.isDirectory() && readdirSync(folder).length === 0)) return ledger;
  const path = join(dir, LEDGER_PATH);
  if (!stats.isDirectory() || !existsSync(path) || !lstatSync(path).isFile()) {
    throw new SitehandError(
      `${folder} was not written by sitehand, which needs that name; move or rename it.`,
    );
  }
  for (const [, hash = "", encoded = ""] of readFileSync(path, "utf8").matchAll(/^(\S+) (\S+) \.\r?$/gm)) {
    const file = decodePath(encoded);
    ledger.set(file, (ledger.get(file) ?? new Set<string>()).add(hash));
  }
  return ledger;
}

export function ownershipOf(dir: string, path: string, ledger: Ledger): Ownership {
  // Every folder on the way must be a real one: a symbolic link could lead out of the site.
  const segments = path.split("/");
  for (let depth = 1; depth <= segments.length; depth++) {
    const stats = lstatSync(join(dir, ...segments.slice(0, depth)), { throwIfNoEntry: false });
    if (!stats) return "absent";
    if (depth < segments.length ? !stats.isDirectory() : !stats.isFile()) return "blocked";
  }
  const hashes = ledger.get(path);
  if (!hashes) return "unknown";
  return hashes.has(hashOf(readFileSync(join(dir, path)))) ? "ours" : "edited";
}
