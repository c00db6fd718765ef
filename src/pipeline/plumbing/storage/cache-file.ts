/**
 * The cache on disk: one file for each site's folder. It holds the records, then a table of them as JSON, then the
 * table's length and checksum. A file is replaced by a rename, so a build that has it open is not disturbed.
 */
import { createHash, randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { join, sep } from "node:path";
import { crc32 } from "node:zlib";
import { cacheFolder, MIRROR_FOLDER } from "../cache-folder.ts";
import { codeFingerprint } from "../release.ts";
import { readExtent, type Store, type StoredRecord } from "./store.ts";

export interface CacheEntry {
  /** A hash of what the record was made from. */
  key: string;
  checksum: number;
  record: StoredRecord;
}

export interface CacheFile {
  fd: number;
  entries: Map<string, CacheEntry>;
}

/** Past either limit, the files of the sites that were built longest ago are deleted. */
const MAX_BYTES = 2 ** 31;
const MAX_FILES = 50;

const FOOTER_BYTES = 8;

/** A site's file, or one that a build has not finished writing. Nothing else in the folder is ever deleted. */
const OUR_NAME = /^[\da-f]{32}(?:\.[\da-f-]{36})?$/;

/**
 * Opens a site's file. A site that has none tries the newest one, since the same site is often generated into a
 * new folder each time.
 */
export function openCacheFile(dir: string): CacheFile | undefined {
  let fd: number | undefined;
  try {
    fd = fs.openSync(
      fs.existsSync(pathFor(dir)) ? pathFor(dir) : (newestFirst(folderFor(dir))[0]?.path ?? ""),
      "r",
    );
    return { fd, entries: readTable(fd) };
  } catch {
    if (fd !== undefined) fs.closeSync(fd);
    return undefined;
  }
}

/** Copies records from the store into a site's file. If that fails, the next build reads the pages again. */
export function saveCacheFile(dir: string, entries: Map<string, CacheEntry>, store: Store): void {
  const size = [...entries.values()].reduce((sum, { record }) => sum + record.length, 0);
  const folder = folderFor(dir);
  const isMirror = folder !== sharedFolder();
  const unfinished = `${pathFor(dir)}.${randomUUID()}`;
  try {
    // The cache holds the text of private pages too, so it must never be published with the site.
    if (size > MAX_BYTES || (!isMirror && isInside(dir, folder))) return;
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    const fd = fs.openSync(unfinished, "wx", 0o600);
    try {
      fs.writeFileSync(fd, tableOf(copyRecords(entries, store, fd)));
    } finally {
      fs.closeSync(fd);
    }
    fs.renameSync(unfinished, pathFor(dir));
    // Release 0.2 kept a mirror's file among the others.
    if (isMirror) remove(join(sharedFolder(), nameFor(dir)));
    let total = 0;
    for (const [index, file] of newestFirst(folder).entries()) {
      total += file.size;
      if (total > MAX_BYTES || index >= (isMirror ? 1 : MAX_FILES)) remove(file.path);
    }
  } catch {
    remove(unfinished);
  }
}

/** Deletes a site's file, and any that a killed build of it left. */
export function dropCacheFile(dir: string): void {
  for (const folder of new Set([folderFor(dir), sharedFolder()]))
    for (const { path } of newestFirst(folder)) if (path.startsWith(join(folder, nameFor(dir)))) remove(path);
}

/** Writes the records one after another, and gives the entries with their places in that file. */
function copyRecords(entries: Map<string, CacheEntry>, store: Store, fd: number): Map<string, CacheEntry> {
  const copies = new Map<string, CacheEntry>();
  let offset = 0;
  for (const [name, { key, checksum, record }] of entries) {
    fs.writeFileSync(fd, store.getBytes(record));
    copies.set(name, { key, checksum, record: { ...record, offset } });
    offset += record.length;
  }
  return copies;
}

function tableOf(entries: Map<string, CacheEntry>): Buffer {
  const table = Buffer.from(JSON.stringify({ code: codeFingerprint(), entries: [...entries] }));
  const footer = Buffer.alloc(FOOTER_BYTES);
  footer.writeUInt32LE(table.length, 0);
  footer.writeUInt32LE(crc32(table), 4);
  return Buffer.concat([table, footer]);
}

/** Throws if the file is damaged, is another user's, or was written by other code. */
function readTable(fd: number): Map<string, CacheEntry> {
  const { size, uid } = fs.fstatSync(fd);
  if (uid !== (process.getuid?.() ?? uid)) throw new Error("The cache is another user's.");
  const footer = readExtent(fd, { offset: size - FOOTER_BYTES, length: FOOTER_BYTES });
  const length = Math.min(footer.readUInt32LE(0), size - FOOTER_BYTES);
  const table = readExtent(fd, { offset: size - FOOTER_BYTES - length, length });
  if (crc32(table) !== footer.readUInt32LE(4)) throw new Error("The cache is damaged.");
  const { code, entries } = JSON.parse(String(table));
  if (code !== codeFingerprint()) throw new Error("The cache is from another release.");
  return new Map(entries);
}

function sharedFolder(): string {
  return join(cacheFolder(), "pages");
}

/** A mirror keeps its file in its own folder, so that whoever deletes the mirror deletes all of its text. */
function folderFor(dir: string): string {
  const own = join(dir, MIRROR_FOLDER);
  return fs.existsSync(own) ? join(own, "pages") : sharedFolder();
}

function nameFor(dir: string): string {
  return createHash("sha256").update(dir).digest("hex").slice(0, 32);
}

function pathFor(dir: string): string {
  return join(folderFor(dir), nameFor(dir));
}

/** Whether `path`, which need not exist yet, is in the folder `dir`, also by way of a symbolic link. */
function isInside(dir: string, path: string): boolean {
  if (!fs.existsSync(path)) return join(path, "..") !== path && isInside(dir, join(path, ".."));
  return (fs.realpathSync(path) + sep).startsWith(dir + sep);
}

function newestFirst(folder: string): { path: string; size: number; mtimeMs: number }[] {
  try {
    return fs
      .readdirSync(folder)
      .filter((name) => OUR_NAME.test(name))
      .map((name) => join(folder, name))
      .flatMap((path) => {
        const stats = fs.statSync(path, { throwIfNoEntry: false });
        return stats?.isFile() ? [{ path, size: stats.size, mtimeMs: stats.mtimeMs }] : [];
      })
      .sort((a, b) => b.mtimeMs - a.mtimeMs);
  } catch {
    return [];
  }
}

function remove(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch {
    // It is gone already, or the cache is read-only.
  }
}
