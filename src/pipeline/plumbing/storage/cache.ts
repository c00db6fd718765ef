/**
 * Keeps records from one build for the next. An entry is used only if its inputs and its checksum match, and any
 * trouble with the cache counts as a miss, so the cache can change how long a build takes but never its result.
 */
import { createHash } from "node:crypto";
import { closeSync } from "node:fs";
import { crc32 } from "node:zlib";
import { type CacheEntry, type CacheFile, openCacheFile, saveCacheFile } from "./cache-file.ts";
import { type EncodedPart, readExtent, type Store } from "./store.ts";

/** An entry of an earlier build, and the open file that holds it. Any thread can read it. */
export interface EarlierEntry extends CacheEntry {
  fd: number;
}

/** One site's cache, as the main thread sees it. */
export class BuildCache {
  readonly #dir: string;
  readonly #earlier: CacheFile | undefined;
  readonly #entries = new Map<string, CacheEntry>();

  /** Without `isOn` it has no earlier entries. */
  constructor(dir: string, isOn: boolean) {
    this.#dir = dir;
    this.#earlier = isOn ? openCacheFile(dir) : undefined;
  }

  /** What to pass to `remember` for the record of this name. */
  earlier(name: string): EarlierEntry | undefined {
    const entry = this.#earlier?.entries.get(name);
    return entry && this.#earlier && { fd: this.#earlier.fd, ...entry };
  }

  /** The earlier entries whose names start with `prefix`, for tasks that learn a record's name only as they run. */
  earlierWith(prefix: string): Map<string, EarlierEntry | undefined> {
    const names = [...(this.#earlier?.entries.keys() ?? [])].filter((name) => name.startsWith(prefix));
    return new Map(names.map((name) => [name, this.earlier(name)]));
  }

  /** Takes what `remember` gave. */
  keep(name: string, entry: CacheEntry): void {
    this.#entries.set(name, entry);
  }

  /** Replaces the site's cache with the entries that were kept, so a deleted page leaves it too. */
  save(store: Store): void {
    saveCacheFile(this.#dir, this.#entries, store);
  }

  close(): void {
    if (this.#earlier) closeSync(this.#earlier.fd);
  }
}

/**
 * Puts a record in the store: the earlier one if it was made from the same `inputs`, or else the one that `make`
 * gives. `inputs` must be everything that `make` depends on, apart from sitehand's own code.
 */
export function remember(
  store: Store,
  earlier: EarlierEntry | undefined,
  inputs: (Uint8Array | string)[],
  make: () => EncodedPart[],
): CacheEntry {
  const key = keyOf(inputs);
  return restored(store, earlier, key) ?? stored(store, key, make());
}

/** As `remember`, for a record that takes time to make. */
export async function rememberAsync(
  store: Store,
  earlier: EarlierEntry | undefined,
  inputs: (Uint8Array | string)[],
  make: () => Promise<EncodedPart[]>,
): Promise<CacheEntry> {
  const key = keyOf(inputs);
  return restored(store, earlier, key) ?? stored(store, key, await make());
}

/** The bytes of an earlier record, if it was made from these `inputs`. */
export function recall(earlier: EarlierEntry, inputs: (Uint8Array | string)[]): Buffer | undefined {
  return earlier.key === keyOf(inputs) ? intactBytesOf(earlier) : undefined;
}

function keyOf(inputs: (Uint8Array | string)[]): string {
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(`${input.length}:`).update(input);
  return hash.digest("base64");
}

function restored(store: Store, earlier: EarlierEntry | undefined, key: string): CacheEntry | undefined {
  const found = earlier?.key === key ? intactBytesOf(earlier) : undefined;
  if (!earlier || !found) return undefined;
  return {
    key,
    checksum: earlier.checksum,
    record: { ...store.putBytes(found), parts: earlier.record.parts },
  };
}

function stored(store: Store, key: string, encoded: EncodedPart[]): CacheEntry {
  const bytes = Buffer.concat(encoded.map(([, part]) => part));
  const parts = Object.fromEntries(encoded.map(([name, { length }]) => [name, length]));
  return { key, checksum: crc32(bytes), record: { ...store.putBytes(bytes), parts } };
}

function intactBytesOf({ fd, record, checksum }: EarlierEntry): Buffer | undefined {
  try {
    const bytes = readExtent(fd, record);
    return crc32(bytes) === checksum ? bytes : undefined;
  } catch {
    return undefined;
  }
}
