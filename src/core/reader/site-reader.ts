import { Failure, isFailure, StaleFile } from "../failure.ts";
import { MANIFEST_PATH, type Manifest, parseManifest } from "../format/manifest.ts";
import { RecentValues } from "./cache.ts";
import { download } from "./download.ts";
import { freshVersion, type Read } from "./read.ts";
import { type DataLayout, decodeText, Snapshot } from "./snapshot.ts";

/** The most payload bytes that one reader keeps. */
const CACHE_BYTES = 8 * 1024 * 1024;

/** Follows a site across redeploys, and keeps what was loaded from it. `read` is given anew with each call. */
export class SiteReader {
  readonly #maxAgeMs: number;
  readonly #earlierLayouts: Record<number, DataLayout>;
  readonly #cache = new RecentValues(CACHE_BYTES);
  #latest: { manifest: Manifest; expires: number } | undefined;

  /**
   * `maxAgeMs` is how long a manifest is trusted without asking again; with 0, every call asks. A page needs no
   * `earlierLayouts`, which are by format, as its scripts were written together with its data.
   */
  constructor(maxAgeMs: number, earlierLayouts: Record<number, DataLayout> = {}) {
    this.#earlierLayouts = earlierLayouts;
    this.#maxAgeMs = maxAgeMs;
  }

  /**
   * Runs `use` on one build. If a file of that build is missing, or nothing was found in a build that may be out
   * of date, it starts again on the build that the site has now.
   */
  async withSnapshot<T>(
    read: Read,
    signal: AbortSignal,
    use: (snapshot: Snapshot) => Promise<T>,
    isEmpty: (result: T) => boolean = () => false,
  ): Promise<T> {
    const run = (manifest: Manifest, from = read): Promise<T> => use(this.snapshotOf(manifest, from, signal));
    const remembered = this.#latest && Date.now() < this.#latest.expires ? this.#latest.manifest : undefined;
    const manifest = remembered ?? (await this.manifest(read, signal));
    const first = run(manifest);
    try {
      const result = await first;
      if (!isEmpty(result)) return result;
    } catch (error) {
      if (error instanceof StaleFile) {
        const now = await this.manifest(read, signal);
        // In the same build, the bad answer may be one that a cache has kept.
        return run(now, now.build === manifest.build ? pastCaches(read) : read);
      }
      if (!(isFailure(error) && error.kind === "notFound")) throw error;
    }
    const now = remembered ? await this.manifest(read, signal).catch(() => manifest) : manifest;
    signal.throwIfAborted();
    return now.build === manifest.build ? first : run(now);
  }

  snapshotOf(manifest: Manifest, read: Read, signal: AbortSignal): Snapshot {
    return new Snapshot(manifest, read, this.#cache, signal, this.#earlierLayouts[manifest.format]);
  }

  /** The manifest as it is now, past every cache. Throws a `Failure` if there is none that can be used. */
  async manifest(read: Read, signal: AbortSignal): Promise<Manifest> {
    const request = { path: MANIFEST_PATH, version: freshVersion(), kind: "index" } as const;
    const bytes = await download(read, request, signal).catch((error: unknown) => {
      if (!(error instanceof StaleFile)) throw error;
      throw new Failure("index", error.key === "missing" ? "notBuilt" : error.key, error.values);
    });
    const manifest = parseManifest(decodeText(bytes));
    this.#latest = { manifest, expires: Date.now() + this.#maxAgeMs };
    return manifest;
  }
}

function pastCaches(read: Read): Read {
  return (path, { signal }) => read(path, { signal, version: freshVersion() });
}
