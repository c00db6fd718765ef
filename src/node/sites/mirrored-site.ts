import { existsSync } from "node:fs";
import { messageOf, SitehandError } from "../../core/failure.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import type { OpenedSite } from "../../mcp/live-site.ts";
import { trimCache } from "../cache/contents.ts";
import { markUsed } from "../cache/shelves.ts";
import { CachedMirror } from "../mirror/cached-mirror.ts";
import type { HeaderList } from "../mirror/fetch/request.ts";
import type { Reach } from "../mirror/model/limits.ts";
import type { MirrorProgress } from "../mirror/model/report.ts";
import { isWebUrl } from "../open-site.ts";
import { BuiltSite, type Member } from "./member.ts";
import { ownBuildOf } from "./own-build.ts";
import { atMost } from "./waiting.ts";

/** While calls come, this is how often a server looks whether its mirror needs a refresh. */
const CHECK_EVERY_MS = 5 * 60 * 1000;

export interface MirrorSettings {
  /** By origin. */
  headers: Map<string, HeaderList>;
  limits: Reach;
  maxAgeMs: number;
  /** Whether to refresh a small mirror at the start, whatever its age. */
  refreshesSmall?: boolean;
  log(line: string): void;
  onProgress?(progress: MirrorProgress): void;
  /** Ends the work in the background. */
  signal: AbortSignal;
}

/** The first fetch or build is still under way. */
export class StillMirroring extends SitehandError {
  readonly progress: MirrorProgress;

  constructor(progress: MirrorProgress) {
    super("The mirror is not ready yet.");
    this.progress = progress;
  }
}

/** A site that answers from its own build if it has one, and else from a mirror in the user's cache. */
export class MirroredSite implements Member {
  readonly location: string;
  readonly #settings: MirrorSettings;
  readonly #headers: HeaderList;
  readonly #mirror: CachedMirror;
  /** From an earlier run. A client asks for the site's title before the mirror has been opened. */
  readonly #earlierManifest: Manifest | undefined;
  #own: BuiltSite | undefined;
  #mirrored: BuiltSite | undefined;
  #updating: Promise<void> | undefined;
  #checkedAt: number | undefined;
  /** Why the last try failed. It stands until a new try gets a page. */
  #failure: unknown;
  #progress: MirrorProgress = { stage: "fetching", done: 0, total: 1 };

  /** Throws if `location` is neither a valid URL nor a folder or file. */
  constructor(location: string, settings: MirrorSettings) {
    const isUrl = isWebUrl(location);
    if (!isUrl && !existsSync(location))
      throw new SitehandError(`There is no folder or file ${location}; name one, or a URL with https://.`);
    this.location = location;
    this.#settings = settings;
    this.#headers = (isUrl && URL.canParse(location) && settings.headers.get(new URL(location).origin)) || [];
    this.#mirror = new CachedMirror(location, isUrl, this.#headers, settings.limits);
    this.#earlierManifest = this.#mirror.readManifest();
  }

  get manifest(): Manifest | undefined {
    return (this.#own ?? this.#mirrored)?.manifest ?? this.#earlierManifest;
  }

  async open(signal: AbortSignal, waitMs: number): Promise<OpenedSite> {
    const isFirstLook = this.#checkedAt === undefined || !this.#mirrored;
    const updating = this.#update();
    // A URL's mirror answers while it refreshes, unless it lacks pages. A folder's is soon up to date.
    const mustWait =
      !this.#mirror.isBuilt || (isFirstLook && (!isWebUrl(this.location) || this.#mirror.lacksPages));
    if (mustWait) await atMost(waitMs, updating, signal);
    if (this.#own) return this.#own.open(signal);
    if (!this.#mirror.isBuilt) throw this.#failure ?? new StillMirroring(this.#progress);
    if (isFirstLook) markUsed(this.#mirror.dir);
    const site = new BuiltSite(this.#mirror.dir);
    // A short wait that ran out, as for the list of tools, does not count as the first look.
    if (!(mustWait && this.#updating)) this.#mirrored ??= site;
    return (this.#mirrored ?? site).open(signal);
  }

  waitingFor(): string | undefined {
    const { stage, done, total } = this.#progress;
    return this.#updating && `Mirroring ${this.location}: ${stage}, ${done} of ${total} pages.`;
  }

  /** Starts a fetch or a refresh if one is due. The promise tells when that has ended, well or badly. */
  #update(): Promise<void> {
    const isDue = !this.#mirror.isBuilt || Date.now() - (this.#checkedAt ?? 0) > CHECK_EVERY_MS;
    if (isDue && !this.#own) {
      this.#updating ??= this.#bringUpToDate()
        .catch((error: unknown) => this.#report(error))
        .finally(() => {
          this.#updating = undefined;
          this.#checkedAt = Date.now();
        });
    }
    return this.#updating ?? Promise.resolve();
  }

  async #bringUpToDate(): Promise<void> {
    const { maxAgeMs, refreshesSmall, log, onProgress, signal } = this.#settings;
    const mirror = this.#mirror;
    const isUrl = isWebUrl(this.location);
    const isForced = refreshesSmall && this.#checkedAt === undefined && mirror.isSmall;
    if (isUrl && !isForced && mirror.isFresh(maxAgeMs)) return;
    this.#own = await ownBuildOf(this.location, this.#headers, signal);
    // The site has got a build since it was mirrored.
    if (this.#own) return mirror.remove();
    if (!isUrl && mirror.isFresh(maxAgeMs)) return;
    log(
      `note: ${mirror.isBuilt ? "Refreshing the mirror of" : "Mirroring"} ${this.location} in ${mirror.dir}`,
    );
    const problems = await mirror.update(
      (progress) => {
        this.#failure = undefined;
        this.#progress = progress;
        onProgress?.(progress);
      },
      signal,
      maxAgeMs,
    );
    for (const line of problems) log(line);
    markUsed(mirror.dir);
    trimCache();
  }

  #report(error: unknown): void {
    this.#failure = error;
    // Without a mirror, the caller of `open` gets the error.
    if (this.#mirror.isBuilt && !this.#settings.signal.aborted)
      this.#settings.log(`warning: ${messageOf(error)}`);
  }
}
