/** Opens the sites for a call, and decides how long the call waits for each. */
import { namedIn } from "../../core/several/naming.ts";
import type { OpenedSite } from "../../mcp/live-site.ts";
import { isPackage, type Member, StillReading } from "./member.ts";
import type { SiteList } from "./site-list.ts";
import { WaitLimits } from "./wait-limits.ts";
import { CALL_WAIT_MS } from "./waiting.ts";

export type Opening = { member: Member; site: OpenedSite } | { member: Member; error: unknown };

/** How long a call that names no package waits for all that are being read. */
const READING_WAIT_MS = 5000;

export class Opener {
  readonly #waitLimits = new WaitLimits();

  /** Without `asked`, the call is for all sites. */
  async open(
    list: SiteList,
    asked: Member[] | undefined,
    query: string,
    signal: AbortSignal,
  ): Promise<Opening[]> {
    const members = asked ?? list.members;
    const named = namedIn(query, list.names).namings.flatMap(({ sites }) => sites);
    const open = (member: Member, readingWaitMs: number): Promise<Opening> =>
      this.#open(
        member,
        members,
        asked || named.includes(list.nameOf(member)) ? undefined : readingWaitMs,
        signal,
      ).then(
        (site) => ({ member, site }),
        (error: unknown) => ({ member, error }),
      );
    const openings = await Promise.all(
      members.map((member) => open(member, named.length > 0 ? 0 : READING_WAIT_MS)),
    );
    signal.throwIfAborted();
    // Others may have become ready while the call waited for those that it needs.
    return Promise.all(openings.map((each) => (isBeingRead(each) ? this.#again(each, signal) : each)));
  }

  /** `readingWaitMs` is absent for a site that the call needs. */
  #open(
    member: Member,
    all: Member[],
    readingWaitMs: number | undefined,
    signal: AbortSignal,
  ): Promise<OpenedSite> {
    if (!isPackage(member))
      return this.#waitLimits.open(
        member,
        all.some((other) => other !== member && other.manifest),
        signal,
      );
    // This is what looks at the disk, and so it comes before the question whether the package is new.
    const opening = member.open(signal, 0);
    const isNeeded = readingWaitMs === undefined || member.isNews;
    if (readingWaitMs === undefined) member.hurry();
    return opening.catch(() => member.open(signal, isNeeded ? CALL_WAIT_MS : readingWaitMs));
  }

  #again({ member }: Opening, signal: AbortSignal): Promise<Opening> {
    return member.open(signal, 0).then(
      (site) => ({ member, site }),
      (error: unknown) => ({ member, error }),
    );
  }
}

export function isBeingRead(opening: Opening): boolean {
  return "error" in opening && opening.error instanceof StillReading;
}
