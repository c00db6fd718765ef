import { type FailureKind, StaleFile } from "../failure.ts";
import { dataPath, unpack } from "../format/data-file.ts";
import type { Manifest } from "../format/manifest.ts";
import { markdownFile, type PageRecord, pageShardOf } from "../format/records.ts";
import { hashText } from "../text.ts";
import type { RecentValues } from "./cache.ts";
import { download } from "./download.ts";
import type { Read } from "./read.ts";

/** Where a build keeps its data files. */
export interface DataLayout {
  dataPath(manifest: Manifest, name: string): string;
  /** The data file that holds the Markdown of a page without a public twin, and the page's key in that file. */
  markdownPlace(manifest: Manifest, page: PageRecord): { name: string; key: string | number };
}

const CURRENT_LAYOUT: DataLayout = {
  dataPath,
  markdownPlace: ({ markdownShards = 1 }, { path }) => ({
    name: markdownFile(pageShardOf(path, markdownShards)),
    key: path,
  }),
};

/**
 * One call's view of one build. Requests belong to the call and only finished loads are shared, so neither a
 * failure nor an abort can reach another call.
 */
export class Snapshot {
  readonly manifest: Manifest;
  readonly signal: AbortSignal;
  readonly #layout: DataLayout;
  readonly #read: Read;
  readonly #cache: RecentValues;
  readonly #loading = new Map<string, Promise<unknown>>();

  constructor(
    manifest: Manifest,
    read: Read,
    cache: RecentValues,
    signal: AbortSignal,
    layout = CURRENT_LAYOUT,
  ) {
    this.#layout = layout;
    this.manifest = manifest;
    this.signal = signal;
    this.#read = read;
    this.#cache = cache;
  }

  /** A data file, decoded. Callers share the value and must not change it. */
  data<T>(name: string, decode: (payload: Uint8Array) => T, kind: FailureKind = "index"): Promise<T> {
    const path = this.#layout.dataPath(this.manifest, name);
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
  async twin(page: PageRecord): Promise<string> {
    const { twin: path, check } = page;
    if (typeof path === "number") {
      const { name, key } = this.#layout.markdownPlace(this.manifest, page);
      return (await this.json<Record<string, string>>(name, "content"))[key] ?? "";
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
