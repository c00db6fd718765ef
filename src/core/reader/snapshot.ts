import { type FailureKind, StaleFile } from "../failure.ts";
import { dataPath, unpack } from "../format/data-file.ts";
import type { Manifest } from "../format/manifest.ts";
import { markdownFile, type PageRecord, pageShardOf } from "../format/records.ts";
import { hashText } from "../text.ts";
import type { RecentValues } from "./cache.ts";
import { download } from "./download.ts";
import type { Read } from "./read.ts";

/**
 * One call's view of one build. Requests belong to the call and only finished loads are shared, so neither a
 * failure nor an abort can reach another call.
 */
export class Snapshot {
  readonly manifest: Manifest;
  readonly signal: AbortSignal;
  readonly #read: Read;
  readonly #cache: RecentValues;
  readonly #loading = new Map<string, Promise<unknown>>();

  constructor(manifest: Manifest, read: Read, cache: RecentValues, signal: AbortSignal) {
    this.manifest = manifest;
    this.signal = signal;
    this.#read = read;
    this.#cache = cache;
  }

  /** A data file, decoded. Callers share the value and must not change it. */
  data<T>(name: string, decode: (payload: Uint8Array) => T, kind: FailureKind = "index"): Promise<T> {
    const path = dataPath(this.manifest, name);
    return this.#once(path, async () => {
      const payload = await unpack(path, await download(this.#read, { path, kind }, this.signal));
      if (!payload) throw new StaleFile(kind, "damaged", { file: path });
      return [decode(payload), payload.length];
    });
  }

  json<T>(name: string, kind?: FailureKind): Promise<T> {
    return this.data(name, (payload) => JSON.parse(decodeText(payload)), kind);
  }

  /** A page's twin, exactly as this build wrote it. */
  async twin({ path: page, twin: path, check }: PageRecord): Promise<string> {
    if (typeof path === "number") {
      const { markdownShards, pagesPerMarkdown = 1 } = this.manifest;
      // Format 1 keeps a page's Markdown under the page's number.
      const shard = markdownShards ? pageShardOf(page, markdownShards) : Math.floor(path / pagesPerMarkdown);
      const texts = await this.json<Record<string, string>>(markdownFile(shard), "content");
      return texts[markdownShards ? page : path] ?? "";
    }
    const version = check.toString(36);
    return this.#once(`${path}?${version}`, async () => {
      const bytes = await download(this.#read, { path, version, kind: "content" }, this.signal);
      // A site that was deployed through git may have had its line ends changed.
      const text = decodeText(bytes).replaceAll("\r\n", "\n");
      if (hashText(text) !== check) throw new StaleFile("content", "damaged", { file: path });
      return [text, bytes.length];
    });
  }

  #once<T>(key: string, load: () => Promise<[value: T, size: number]>): Promise<T> {
    const cached = this.#cache.get(key);
    if (cached !== undefined) return Promise.resolve(cached as T);
    const loading =
      this.#loading.get(key) ??
      load().then(([value, size]) => {
        this.#cache.set(key, value, size);
        return value;
      });
    this.#loading.set(key, loading);
    return loading as Promise<T>;
  }
}

export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes);
}
