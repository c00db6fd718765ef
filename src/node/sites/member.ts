import { SitehandError } from "../../core/failure.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import { LiveSite, type LiveSource, type OpenedSite } from "../../mcp/live-site.ts";
import { sourceOf } from "../open-site.ts";

/** One of the sites that a server was started with. It may be down, or its mirror may not be ready. */
export interface Member {
  /** The URL or folder, as it was given. */
  readonly location: string;
  /** Without one, it is named after its location. Members with one name are one site to an agent. */
  name?: string;
  /** The last manifest that was seen. */
  readonly manifest: Manifest | undefined;
  /** The site as it is now. Throws if it has no build to answer from within `waitMs`. */
  open(signal: AbortSignal, waitMs: number): Promise<OpenedSite>;
  /** What `open` would wait for at the moment. */
  waitingFor?(): string | undefined;
}

export interface PackageMember extends Member {
  name: string;
  readonly installation: { packageVersion?: string; description?: string; realDir: string };
  /** It was installed or changed while the server ran, so the agent is likely to ask about it. */
  readonly isNews: boolean;
  /** Has it read before the other packages. */
  hurry(): void;
  /** Its entry in the cache is damaged. The next call has it read again. */
  discard(): void;
}

/** What a project has installed, as of the last `refresh`. */
export interface ProjectPackages {
  readonly members: PackageMember[];
  /** The dependencies that are not installed. */
  readonly missing: string[];
  /** Why there are no members, if there are none. */
  readonly problem: SitehandError | undefined;
  refresh(): Promise<void>;
}

export function isPackage(member: Member): member is PackageMember {
  return "installation" in member;
}

/** A package is not in the cache yet. */
export class StillReading extends SitehandError {}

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
