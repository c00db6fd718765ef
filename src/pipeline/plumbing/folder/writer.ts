import { randomUUID } from "node:crypto";
import {
  appendFileSync,
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join, posix } from "node:path";
import { SitehandError } from "../../../core/failure.ts";
import { OWN_FOLDER } from "../../../core/format/manifest.ts";
import { FOLDER_HASH, hashOf, LEDGER_PATH, type LedgerEntry, ledgerLine } from "./ledger.ts";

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
 * Every change to a site goes through here. A file is written aside, in our own folder, and renamed into
 * place, so that it is whole at every moment. Each thread has a writer of its own.
 */
export class Writer {
  readonly dir: string;
  readonly #dryRun: boolean;
  readonly #aside: string;
  /** The public folders that this writer created. */
  readonly createdFolders: string[] = [];

  constructor(dir: string, dryRun: boolean) {
    this.dir = dir;
    this.#dryRun = dryRun;
    this.#aside = join(dir, OWN_FOLDER, `unfinished-${randomUUID()}`);
  }

  /** Makes our own folder, with the ledger that marks it as ours, and with no link that leads out of it. */
  open(): void {
    const folder = join(this.dir, OWN_FOLDER);
    this.#change(OWN_FOLDER, () => {
      mkdirSync(folder, { recursive: true });
      for (const entry of readdirSync(folder, { withFileTypes: true }))
        if (entry.isSymbolicLink()) rmSync(join(folder, entry.name));
      appendFileSync(join(this.dir, LEDGER_PATH), "");
    });
  }

  /** Writes a file in our own folder, in place of whatever is there. */
  own(path: string, content: Uint8Array | string): Written {
    return this.#put(path, bytesOf(content), () =>
      mkdirSync(join(this.dir, posix.dirname(path)), { recursive: true }),
    );
  }

  /** Writes a file among the owner's. The caller has found the path to be absent or ours. */
  public(path: string, content: Uint8Array | string): Written {
    const bytes = bytesOf(content);
    const hash = hashOf(bytes);
    const written = this.#put(path, bytes, () => {
      this.#createFolder(posix.dirname(path));
      this.#record([path, hash]);
    });
    return { hash, ...written };
  }

  /** Replaces a page, and keeps its permissions. */
  page(path: string, bytes: Uint8Array): void {
    this.#change(path, () => {
      const target = join(this.dir, path);
      writeFileSync(this.#aside, bytes, { flag: "wx" });
      chmodSync(this.#aside, lstatSync(target).mode);
      renameSync(this.#aside, target);
    });
  }

  /** Removes a file, or a folder with all that it holds. */
  remove(path: string): void {
    this.#change(path, () => rmSync(join(this.dir, path), { recursive: true, force: true }));
  }

  #put(path: string, bytes: Uint8Array, prepare: () => void): Written {
    const target = join(this.dir, path);
    const present = lstatSync(target, { throwIfNoEntry: false });
    const changed =
      !present?.isFile() || present.size !== bytes.length || !readFileSync(target).equals(bytes);
    if (changed) {
      this.#change(path, () => {
        prepare();
        writeFileSync(this.#aside, bytes, { flag: "wx" });
        renameSync(this.#aside, target);
      });
    }
    return { path, size: bytes.length, changed };
  }

  #createFolder(path: string): void {
    if (lstatSync(join(this.dir, path), { throwIfNoEntry: false })) return;
    this.#createFolder(posix.dirname(path));
    this.#record([path, FOLDER_HASH]);
    mkdirSync(join(this.dir, path));
    this.createdFolders.push(path);
  }

  #record(entry: LedgerEntry): void {
    appendFileSync(join(this.dir, LEDGER_PATH), ledgerLine(entry));
  }

  #change(path: string, change: () => void): void {
    if (this.#dryRun) return;
    try {
      change();
    } catch (error) {
      rmSync(this.#aside, { force: true });
      throw writeError(join(this.dir, path), error);
    }
  }
}

/** Says why a write failed, and what to do about it. */
export function writeError(target: string, error: unknown): SitehandError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const advice = /^(?:ENOSPC|EDQUOT|EFBIG)$/.test(code)
    ? "there is no room for it; free some space"
    : /^(?:EACCES|EPERM|EROFS)$/.test(code)
      ? "it or its folder is read-only; make it writable"
      : `${message}; mend that`;
  return new SitehandError(`Could not write ${target}: ${advice} and run sitehand again.`, { cause: error });
}

function bytesOf(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? Buffer.from(content) : content;
}
