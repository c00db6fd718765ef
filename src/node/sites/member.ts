import type { Manifest } from "../../core/format/manifest.ts";
import { LiveSite, type LiveSource, type OpenedSite } from "../../mcp/live-site.ts";
import { sourceOf } from "../open-site.ts";

/** One of the sites that a server was started with. It may be down, or its mirror may not be ready. */
export interface Member {
  /** The URL or folder, as it was given. */
  readonly location: string;
  /** The last manifest that was seen. */
  readonly manifest: Manifest | undefined;
  /** The site as it is now. Throws if it has no build to answer from within `waitMs`. */
  open(signal: AbortSignal, waitMs: number): Promise<OpenedSite>;
}

/** A site that has a build of its own. */
export class BuiltSite implements Member {
  readonly location: string;
  manifest: Manifest | undefined;
  readonly #live = new LiveSite();
  #source: LiveSource | undefined;

  constructor(location: string, source?: LiveSource) {
    this.location = location;
    this.#source = source;
  }

  async open(signal: AbortSignal): Promise<OpenedSite> {
    this.#source ??= sourceOf(this.location);
    const site = await this.#live.open(this.#source, signal);
    this.manifest = site.manifest;
    return site;
  }
}
