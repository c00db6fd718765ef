import { statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Failure, SitehandError } from "../../core/failure.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import { LiveSite, type OpenedSite } from "../../mcp/live-site.ts";
import { removeFromCache } from "../cache/contents.ts";
import { IN_USE, markUsed } from "../cache/shelves.ts";
import { readFolder } from "../read-folder.ts";
import { type PackageMember, StillReading } from "../sites/member.ts";
import { atMost } from "../sites/waiting.ts";
import { type Installation, isLinked } from "./dependencies.ts";
import { cachedEntry, isWhole, type PackageState, stateOf } from "./package-cache.ts";
import type { ReadingQueue } from "./reading-queue.ts";

/** Each call looks at all of a package's docs for a patch, unless it has so many files. Then that is done this often. */
const LARGE = { files: 100, checkEveryMs: 2000 };

/** What could not be read, as on a full disk, is tried again after this long. */
const RETRY_MS = 60_000;

/** One folder of a dependency, as it is on the disk at each call. */
export class InstalledPackage implements PackageMember {
  readonly location: string;
  readonly name: string;
  readonly installation: Installation;
  manifest: Manifest | undefined;
  isNews: boolean;
  readonly #queue: ReadingQueue;
  readonly #log: (line: string) => void;
  #seen: { state: PackageState; at: number; installedAt: number } | undefined;
  #current: ReadVersion | undefined;

  constructor(installation: Installation, queue: ReadingQueue, log: (line: string) => void, isNews: boolean) {
    this.installation = installation;
    this.location = installation.dir;
    this.name = installation.site;
    this.isNews = isNews;
    this.#queue = queue;
    this.#log = log;
  }

  async open(signal: AbortSignal, waitMs: number): Promise<OpenedSite> {
    const version = this.look();
    if (version.reading) await atMost(waitMs, version.reading, signal);
    if (version.error) throw new SitehandError(version.error);
    if (!version.entry) throw new StillReading();
    const root = pathToFileURL(`${this.location}/`).href;
    version.site ??= await new LiveSite()
      .open({ read: readFolder(version.entry), root }, signal)
      .catch((error: unknown) => {
        if (error instanceof Failure) this.discard();
        throw error;
      });
    this.manifest = version.site.manifest;
    return version.site;
  }

  discard(): void {
    if (this.#current?.entry) removeFromCache(this.#current.entry);
  }

  hurry(): void {
    this.#queue.hurry(this.installation.realDir);
  }

  waitingFor(): string | undefined {
    return this.#current?.reading && `Reading ${this.name}.`;
  }

  /** Sees what is on the disk, and has that read if the cache lacks it. */
  look(): ReadVersion {
    const state = this.#state();
    const current = this.#current;
    const isRemoved = current?.entry !== undefined && !isWhole(current.entry);
    const isToRetry = current?.error !== undefined && Date.now() - current.at > RETRY_MS;
    if (current?.stamp === state.stamp && !isRemoved && !isToRetry) return current;
    if (current?.entry) IN_USE.delete(current.entry);
    this.isNews ||= current !== undefined;
    const version: ReadVersion = { stamp: state.stamp, at: Date.now(), entry: cachedEntry(state) };
    if (version.entry) markUsed(version.entry);
    else version.reading = this.#read(state, version);
    this.#current = version;
    return version;
  }

  #state(): PackageState {
    const installedAt = statSync(join(this.location, "package.json")).ctimeMs;
    const seen = this.#seen;
    const isTrusted =
      seen?.installedAt === installedAt &&
      seen.state.files.length > LARGE.files &&
      Date.now() - seen.at < LARGE.checkEveryMs &&
      !isLinked(this.installation);
    this.#seen = isTrusted ? seen : { state: stateOf(this.installation), at: Date.now(), installedAt };
    return this.#seen.state;
  }

  async #read(state: PackageState, version: ReadVersion): Promise<void> {
    const outcome = await this.#queue.read(state);
    version.reading = undefined;
    if ("error" in outcome) {
      version.error = outcome.error;
      this.#seen = undefined;
      return;
    }
    version.entry = outcome.entry;
    markUsed(outcome.entry);
    for (const problem of outcome.problems) this.#log(`warning: In ${state.id}: ${problem}`);
  }
}

/** What is known of one state of the package's docs. */
interface ReadVersion {
  stamp: string;
  /** When it was first seen. */
  at: number;
  reading?: Promise<void>;
  error?: string;
  /** Its folder in the cache. */
  entry?: string;
  site?: OpenedSite;
}
