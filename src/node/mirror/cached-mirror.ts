import { createHash } from "node:crypto";
import { existsSync, mkdirSync, realpathSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { MANIFEST_PATH } from "../../core/format/manifest.ts";
import { cacheFolder, RELEASE } from "../../pipeline/entry.ts";
import type { HeaderList } from "./fetch/request.ts";
import { Scope } from "./fetch/scope.ts";
import { readState } from "./folder/state.ts";
import { stampAt } from "./mirror-path.ts";
import type { Limits } from "./model/limits.ts";
import type { MirrorProgress } from "./model/report.ts";
import { type MirrorJob, runJob } from "./run-job.ts";

/** A mirror for which the host failed to give some pages is refreshed this soon. */
const INCOMPLETE_MAX_AGE_MS = 10 * 60 * 1000;

/** A mirror of so few addresses costs its host next to nothing to refresh. */
const SMALL_MIRROR = 100;

/** The mirror of one URL, folder or file in the user's cache. */
export class CachedMirror {
  readonly dir: string;
  readonly #job: MirrorJob;

  constructor(location: string, isUrl: boolean, headers: HeaderList, limits: Partial<Limits>) {
    const source = isUrl ? new Scope(location).folder : realpathSync(location);
    const label = (isUrl ? source.replace(/^https?:\/\/|\/$/g, "") : basename(source)).replace(
      /[^\w.-]+/g,
      "_",
    );
    const hash = createHash("sha256").update(source).digest("hex").slice(0, 12);
    this.dir = join(cacheFolder(), "mirrors", `${label.slice(0, 60)}-${hash}`);
    this.#job = { location: isUrl ? location : source, isUrl, dir: this.dir, headers, limits };
  }

  get isBuilt(): boolean {
    return existsSync(join(this.dir, MANIFEST_PATH));
  }

  get isSmall(): boolean {
    return (readState(this.dir)?.visits.length ?? 0) <= SMALL_MIRROR;
  }

  /** Whether it needs no refresh. A folder or file is compared with what it was, and a URL's mirror goes by its age. */
  isFresh(maxAgeMs: number): boolean {
    const { isUrl, location, limits } = this.#job;
    const { built, stamp, limits: earlierLimits } = readState(this.dir) ?? {};
    if (!this.isBuilt || built?.release !== RELEASE) return false;
    if (!isUrl) return stamp === stampAt(location);
    const age = Date.now() - built.at;
    const isRaised = Object.entries(limits).some(([name, value]) => value > (earlierLimits?.[name] ?? 0));
    return (
      !isRaised && age >= 0 && age < (built.isWhole ? maxAgeMs : Math.min(maxAgeMs, INCOMPLETE_MAX_AGE_MS))
    );
  }

  /** Makes or refreshes it, and gives what the user should be told. */
  update(onProgress: (progress: MirrorProgress) => void, signal: AbortSignal): Promise<string[]> {
    // A mirror may hold pages from behind a login.
    mkdirSync(dirname(this.dir), { recursive: true, mode: 0o700 });
    return runJob(this.#job, onProgress, signal);
  }

  remove(): void {
    rmSync(this.dir, { recursive: true, force: true });
  }
}
