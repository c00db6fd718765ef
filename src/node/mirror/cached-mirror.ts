import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MANIFEST_PATH, type Manifest, parseManifest } from "../../core/format/manifest.ts";
import { RELEASE } from "../../pipeline/entry.ts";
import { removeFromCache } from "../cache/contents.ts";
import { shelfOf } from "../cache/shelves.ts";
import type { HeaderList } from "./fetch/request.ts";
import { keepPrivate } from "./folder/own-folder.ts";
import { type MirrorState, readState } from "./folder/state.ts";
import { stampAt } from "./mirror-path.ts";
import { DEFAULT_LIMITS, type Limits, type Reach } from "./model/limits.ts";
import type { MirrorProgress } from "./model/report.ts";
import { Scope } from "./model/scope.ts";
import { type MirrorJob, runJob } from "./run-job.ts";

/** A server asks again for the pages that are missing when it starts, and then this often. */
const RETRY_MS = 10 * 60 * 1000;

/** A mirror of so few addresses costs its host next to nothing to refresh. */
const SMALL_MIRROR = 100;

/** The mirror of one URL, folder or file in the user's cache. */
export class CachedMirror {
  readonly dir: string;
  readonly #job: MirrorJob;
  #updatedAt = 0;

  constructor(location: string, isUrl: boolean, headers: HeaderList, limits: Reach) {
    const source = isUrl ? new Scope(location).folder : realpathSync(location);
    const name = isUrl && limits.under ? new Scope(location).under(limits.under).folder : source;
    const label = (isUrl ? name.replace(/^https?:\/\/|\/$/g, "") : basename(source)).replace(
      /[^\w.-]+/g,
      "_",
    );
    const hash = createHash("sha256")
      .update(name === source ? source : `${source} ${name}`)
      .digest("hex")
      .slice(0, 12);
    this.dir = join(shelfOf("mirrors"), `${label.slice(0, 60)}-${hash}`);
    this.#job = { location: isUrl ? location : source, isUrl, dir: this.dir, headers, limits };
  }

  get isBuilt(): boolean {
    return existsSync(join(this.dir, MANIFEST_PATH));
  }

  /** `undefined` if it has none that can be read. Opening the mirror tells why. */
  readManifest(): Manifest | undefined {
    try {
      return parseManifest(readFileSync(join(this.dir, MANIFEST_PATH), "utf8"));
    } catch {
      return undefined;
    }
  }

  get isSmall(): boolean {
    return (readState(this.dir)?.visits.length ?? 0) <= SMALL_MIRROR;
  }

  /** Whether a new run may well get pages that the mirror lacks, so that a call had better wait for it. */
  get lacksPages(): boolean {
    const state = readState(this.dir);
    return (
      state !== undefined && (this.#asksForMore(state) || Boolean(state.missing?.some(({ kept }) => !kept)))
    );
  }

  /** Whether it needs no refresh. A folder or file is compared with what it was, and a URL's mirror goes by its age. */
  isFresh(maxAgeMs: number): boolean {
    const state = readState(this.dir);
    if (!this.isBuilt || state?.built?.release !== RELEASE) return false;
    if (!this.#job.isUrl) return state.stamp === stampAt(this.#job.location);
    const hasFailed = !state.built.isWhole || state.refreshError !== undefined;
    return this.#isYoung(state, maxAgeMs) && !(hasFailed && Date.now() - this.#updatedAt > RETRY_MS);
  }

  /** Makes or refreshes it, and gives what the user should be told. Within `maxAgeMs` it gets only what is missing. */
  update(
    onProgress: (progress: MirrorProgress) => void,
    signal: AbortSignal,
    maxAgeMs = 0,
  ): Promise<string[]> {
    const state = readState(this.dir);
    const hasGaps = state?.missing?.length && !state.refreshError && !this.isSmall;
    const onlyMissing = Boolean(hasGaps && this.#isYoung(state, maxAgeMs));
    this.#updatedAt = Date.now();
    mkdirSync(dirname(this.dir), { recursive: true, mode: 0o700 });
    keepPrivate(dirname(this.dir));
    return runJob({ ...this.#job, onlyMissing }, onProgress, signal);
  }

  #isYoung(state: MirrorState, maxAgeMs: number): boolean {
    const age = Date.now() - (state.built?.at ?? 0);
    return age >= 0 && age < maxAgeMs && !this.#asksForMore(state);
  }

  /** Whether this start has a header where the last run had none, or a higher limit. */
  #asksForMore({ limits: earlier, hadHeaders }: MirrorState): boolean {
    const { isUrl, headers, limits } = this.#job;
    const isRaised = (name: keyof Limits): boolean =>
      (limits[name] ?? DEFAULT_LIMITS[name]) > (earlier?.[name] ?? 0);
    return (
      isUrl &&
      ((headers.length > 0 && !hadHeaders) || (["maxPages", "maxBytes", "maxDepth"] as const).some(isRaised))
    );
  }

  remove(): void {
    removeFromCache(this.dir);
  }
}
