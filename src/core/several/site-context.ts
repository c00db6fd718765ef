/** What the docs tools need in order to answer from several sites in one call. */
import { Failure } from "../failure.ts";
import type { Catalogue } from "../messages/types.ts";
import { nearest } from "../nearest.ts";
import type { SiteLabel, ToolContext } from "../tools/context.ts";
import { offeredUrls } from "../tools/paging.ts";

/** Several may have one name, as a package and its `@types` do. */
export interface SiteContext extends ToolContext {
  label: SiteLabel;
  /** What a package says of itself. */
  description?: string;
}

/** One call to several sites. */
export interface SitesCall {
  /** The sites that the call is for and that can answer. There is at least one. */
  sites: SiteContext[];
  /** The names of all the server's sites, also of those that cannot answer now. */
  names: string[];
  /** By name, the titles of the sites that are not packages. A query may name a site by its title too. */
  titles: Map<string, string>;
  /** Whether the caller chose the site. */
  isChosen: boolean;
  /** How many characters of JSON the handler's data may take. */
  room: number;
  texts: Catalogue;
}

/** One site could not be read. The call can be made again without it. */
export class SiteFailure extends Error {
  readonly site: SiteContext;

  constructor(site: SiteContext, cause: unknown) {
    super(site.label.site, { cause });
    this.site = site;
  }
}

/** A call is wrong in a way that only a server with several sites knows. The message is ready for the agent. */
export class BadChoice extends Error {}

const MAX_NEAREST = 5;

/** Whether an error says that the call does not fit a site, as when that has no such page. The site itself works. */
function isMisfit(error: unknown): error is Failure {
  return error instanceof Failure && (error.kind === "input" || error.kind === "notFound");
}

export function blamedOn<T>(site: SiteContext, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) =>
    Promise.reject(isMisfit(error) ? error : new SiteFailure(site, error)),
  );
}

/** Does `work` for each site, and leaves out those that the call does not fit. Throws if it fits none. */
export async function whereItFits<T>(
  sites: SiteContext[],
  work: (site: SiteContext) => Promise<T>,
): Promise<[SiteContext, T][]> {
  const outcomes = await Promise.all(
    sites.map((site) =>
      blamedOn(site, work(site)).then(
        (value): [SiteContext, T] => [site, value],
        (error: unknown) => (isMisfit(error) ? error : Promise.reject(error)),
      ),
    ),
  );
  const misfits = outcomes.filter((outcome) => outcome instanceof Failure);
  if (misfits.length === outcomes.length) throw joined(misfits);
  return outcomes.filter((outcome): outcome is [SiteContext, T] => !(outcome instanceof Failure));
}

/** The error that says most, with the near misses of all the sites that have the same one. */
function joined(misfits: Failure[]): Failure {
  if (misfits.length === 1) return misfits[0] as Failure;
  const first = (misfits.find(({ key }) => key === "noSection") ??
    misfits.find(({ kind }) => kind === "notFound") ??
    misfits[0]) as Failure;
  const offers = misfits.flatMap(({ key, values }) =>
    key === first.key ? String(values.nearest).split(/(?<=[" ]), /) : [],
  );
  const asked = String(first.values.url ?? first.values.name);
  const best = nearest(asked, [...new Set(offers.map((offer) => offer.trim()))], String, MAX_NEAREST);
  return new Failure(first.kind, first.key, { ...first.values, nearest: offeredUrls(best) });
}
