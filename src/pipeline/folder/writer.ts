import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  closeSync,
  lchownSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  type Stats,
  writeFileSync,
} from "node:fs";
import { join, posix } from "node:path";
import stubborn from "stubborn-fs";
import { MANIFEST_PATH, OWN_FOLDER } from "../../core/format/manifest.ts";
import { type Access, isAllowed, setAccess } from "../plumbing/files/access.ts";
import { writeError } from "../plumbing/files/write-error.ts";
import { FOLDER_HASH, hashOf, LEDGER_PATH, type LedgerEntry, ledgerLine } from "./ledger.ts";

/** How long a rename is tried again. On Windows, a virus scanner holds each new file open for a moment. */
const RENAME_TIMEOUT_MS = 2000;

/** A file that belongs in the finished site. */
export interface Written {
  path: string;
  size: number;
  /** False if it was there already, byte for byte. */
  changed: boolean;
  /** What the ledger records for a public file. */
  hash?: string;
}

/**
 * Every change to a site goes through here. A file that may be in use is first written under a temporary name in our own folder, and
 * then renamed, so it is whole at every moment. A file that is replaced keeps its owner, group and mode. Each thread
 * has a writer of its own.
 */
export class Writer {
  readonly dir: string;
  readonly #dryRun: boolean;
  readonly #temporary: string;
  /** Folders that are known to exist, so that each is looked for only once. */
  readonly #folders = new Set(["."]);
  /** Set when root writes into another user's folder. What is new goes to that user, who may run the next build. */
  readonly #siteOwner: Access | undefined;

  constructor(dir: string, dryRun: boolean) {
    this.dir = dir;
    this.#dryRun = dryRun;
    this.#temporary = join(dir, OWN_FOLDER, `unfinished-${randomUUID()}`);
    const { uid, gid } = lstatSync(dir);
    this.#siteOwner = process.getuid?.() === 0 && (uid !== 0 || gid !== 0) ? { uid, gid } : undefined;
  }

  /** Makes our own folder, with the ledger that marks it as ours, and with no link that leads out of it. */
  open(): void {
    this.#change(OWN_FOLDER, (folder) => {
      this.#makeFolder(OWN_FOLDER, false);
      removeLinksIn(folder);
      if (lstatSync(join(this.dir, LEDGER_PATH), { throwIfNoEntry: false })) return;
      appendFileSync(join(this.dir, LEDGER_PATH), "");
      this.#giveAway(LEDGER_PATH);
    });
  }

  /** Writes a file in our own folder, in place of whatever is there. */
  own(path: string, content: Uint8Array | string): Written {
    return this.#put(path, bytesOf(content));
  }

  /** Writes a file among the owner's. The caller has made sure that the path is free or ours. */
  public(path: string, content: Uint8Array | string): Written {
    const bytes = bytesOf(content);
    const hash = hashOf(bytes);
    return { hash, ...this.#put(path, bytes, hash) };
  }

  /** Replaces a page. */
  page(path: string, bytes: Uint8Array): void {
    this.#change(path, (target) => this.#replace(target, bytes, lstatSync(target)));
  }

  /** Removes a file, or a folder with all that it holds. */
  remove(path: string): void {
    this.#change(path, (target) => rmSync(target, { recursive: true, force: true, maxRetries: 5 }));
    this.#folders.delete(path);
  }

  /** A public file has a `hash`, which goes into the ledger before the file appears. */
  #put(path: string, bytes: Uint8Array, hash?: string): Written {
    const target = `${this.dir}/${path}`;
    const stats = lstatSync(target, { throwIfNoEntry: false });
    const present = stats?.isFile() ? stats : undefined;
    const changed = present?.size !== bytes.length || !readFileSync(target).equals(bytes);
    if (changed) {
      this.#change(path, () => {
        this.#makeFolder(posix.dirname(path), hash !== undefined);
        if (hash !== undefined) this.#record([path, hash]);
        // Nothing reads a new file in our own folder before the manifest is there, so it needs no rename.
        if (!stats && hash === undefined && path !== MANIFEST_PATH) this.#create(target, bytes);
        else this.#replace(target, bytes, present);
      });
    }
    return { path, size: bytes.length, changed };
  }

  #replace(target: string, bytes: Uint8Array, present: Stats | undefined): void {
    this.#create(this.#temporary, bytes, present);
    stubborn.retry.renameSync({ timeout: RENAME_TIMEOUT_MS })(this.#temporary, target);
  }

  #create(target: string, bytes: Uint8Array, access = this.#siteOwner): void {
    const fd = openSync(target, "wx", access?.mode);
    try {
      if (access) setAccess(fd, access);
      writeFileSync(fd, bytes);
    } finally {
      closeSync(fd);
    }
  }

  #makeFolder(path: string, isPublic: boolean): void {
    if (this.#folders.has(path)) return;
    this.#makeFolder(posix.dirname(path), isPublic);
    const folder = join(this.dir, path);
    if (!lstatSync(folder, { throwIfNoEntry: false })) {
      if (isPublic) this.#record([path, FOLDER_HASH]);
      // Another thread may have made it in the meantime, which `recursive` allows.
      mkdirSync(folder, { recursive: true });
      this.#giveAway(path);
    }
    this.#folders.add(path);
  }

  #giveAway(path: string): void {
    const owner = this.#siteOwner;
    if (owner) isAllowed(() => lchownSync(join(this.dir, path), owner.uid, owner.gid));
  }

  #record(entry: LedgerEntry): void {
    appendFileSync(`${this.dir}/${LEDGER_PATH}`, ledgerLine(entry));
  }

  #change(path: string, change: (target: string) => void): void {
    if (this.#dryRun) return;
    try {
      change(`${this.dir}/${path}`);
    } catch (error) {
      rmSync(this.#temporary, { force: true });
      throw writeError(join(this.dir, path), error);
    }
  }
}

function removeLinksIn(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isSymbolicLink()) rmSync(join(folder, entry.name));
    else if (entry.isDirectory()) removeLinksIn(join(folder, entry.name));
  }
}

function bytesOf(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? Buffer.from(content) : content;
}
