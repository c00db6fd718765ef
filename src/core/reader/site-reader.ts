import { Failure, StaleFile } from "../failure.ts";
import { MANIFEST_PATH, type Manifest, parseManifest } from "../format/manifest.ts";
import { Cache } from "./cache.ts";
import { download } from "./download.ts";
import { freshVersion, type Read } from "./read.ts";
import { decodeText, Snapshot } from "./snapshot.ts";

/** The most payload bytes that one reader keeps. */
const CACHE_BYTES = 8 * 1024 * 1024;

/** Follows a site across redeploys, and keeps what was loaded from it. `read` is given anew with each call. */
export class SiteReader {
  readonly #maxAgeMs: number;
  readonly #cache = new Cache(CACHE_BYTES);
  #latest: { manifest: Manifest; expires: number } | undefined;

  /** `maxAgeMs` is how long a manifest is trusted without asking again; with 0, every call asks. */
  constructor(maxAgeMs: number) {
    this.#maxAgeMs = maxAgeMs;
  }

  /** Runs `use` on one build. If a file of that build is gone and there is a newer one, starts again on that. */
  async withSnapshot<T>(
    read: Read,
    signal: AbortSignal,
    use: (snapshot: Snapshot) => Promise<T>,
  ): Promise<T> {
    const known = this.#latest;
    const manifest = known && Date.now() < known.expires ? known.manifest : await this.manifest(read, signal);
    try {
      return await use(new Snapshot(manifest, read, this.#cache, signal));
    } catch (error) {
      if (!(error instanceof StaleFile)) throw error;
      const newer = await this.manifest(read, signal);
      if (newer.build === manifest.build) throw error;
      return use(new Snapshot(newer, read, this.#cache, signal));
    }
  }

  /** The manifest as it is now, past every cache. Throws a `Failure` if there is none that can be used. */
  async manifest(read: Read, signal: AbortSignal): Promise<Manifest> {
    const request = { path: MANIFEST_PATH, version: freshVersion(), kind: "index" } as const;
    const bytes = await download(read, request, signal).catch((error: unknown) => {
      throw error instanceof StaleFile ? new Failure("index", "notBuilt", error.values) : error;
    });
    const manifest = parseManifest(decodeText(bytes));
    this.#latest = { manifest, expires: Date.now() + this.#maxAgeMs };
    return manifest;
  }
}
