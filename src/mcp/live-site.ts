import { anySiteReader } from "../core/calls/server-search.ts";
import { type SiteSource, siteOf } from "../core/calls/site.ts";
import { Failure } from "../core/failure.ts";
import type { Manifest } from "../core/format/manifest.ts";
import type { Site } from "../core/tools/descriptor.ts";

/** Every request loads the manifest. This is only long enough for its call not to load it a second time. */
const MANIFEST_MAX_AGE_MS = 1000;

export type LiveSource = Omit<SiteSource, "reader">;

/** A site's tools as one build describes them. */
export interface OpenedSite extends Site {
  manifest: Manifest;
  source: SiteSource;
}

/** A site that may be redeployed, with other tools too, while a server runs. Its cache is the reader's. */
export class LiveSite {
  readonly reader = anySiteReader(MANIFEST_MAX_AGE_MS);
  #last: Manifest | undefined;

  /** The site as it is now. Throws a `Failure` only if no build of it was ever seen. */
  async open(source: LiveSource, signal: AbortSignal): Promise<OpenedSite> {
    try {
      this.#last = await this.reader.manifest(source.read, signal);
      return opened(this.#last, { ...source, reader: this.reader });
    } catch (error) {
      if (!(error instanceof Failure) || !this.#last) throw error;
      // The tools stay listed, and each reports this failure in its own form without waiting for it again.
      const failing = { ...source, reader: anySiteReader(0), read: () => Promise.reject(error) };
      return opened(this.#last, failing);
    }
  }
}

function opened(manifest: Manifest, source: SiteSource): OpenedSite {
  return { ...siteOf(manifest, source), manifest, source };
}
