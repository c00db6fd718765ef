/** `search_documentation` over several sites. */
import { clip } from "../../core/text.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { joinedError, succeeded, unavailableIn } from "./answers.ts";
import type { SitesCall } from "./browse.ts";
import type { Answer } from "./site-list.ts";

/** A site that searches with Pagefind does not say how well a result matches. */
const UNKNOWN_MATCH = 0.5;
/** The merged reply may always have this many characters for each result, and else as many as the longest site's. */
const CHARS_PER_RESULT = 800;
const MIN_EXCERPT_CHARS = 200;

interface Result {
  site: string;
  excerpt: string;
  match?: number;
  before?: string;
  after?: string;
  more?: boolean;
}

interface Reply {
  results: Result[];
  unmatched?: string[];
  corrected?: { from: string; to: string }[];
  hint?: string;
}

export async function searchSites({ sites, input, ask }: SitesCall): Promise<ToolResult> {
  const answers = await Promise.all(sites.map((site) => ask(site, input)));
  const replies = succeeded(answers).map(replyOf);
  if (replies.length === 0) return joinedError(answers);
  const limit = Number(input.limit ?? 5);
  const results = merged(replies, limit);
  const room = Math.max(
    CHARS_PER_RESULT * limit,
    ...replies.map((reply) => JSON.stringify(reply.results).length),
  );
  const shown = replies.filter(
    (reply) => results.length === 0 || reply.results.some((result) => results.includes(result)),
  );
  const corrected = unique(shown.flatMap((reply) => reply.corrected ?? []));
  const unmatched = replies[0]?.unmatched?.filter((word) =>
    replies.every((reply) => reply.unmatched?.includes(word)),
  );
  return {
    results: shortened(results, room),
    unmatched: unmatched?.length ? unmatched : undefined,
    corrected: corrected.length > 0 ? corrected : undefined,
    hint:
      results.length === 0
        ? unique(replies.flatMap(({ hint }) => hint ?? [])).join(" ") || undefined
        : undefined,
    ...unavailableIn(answers),
  };
}

function replyOf({ site, result }: Answer): Reply {
  return {
    ...result,
    results: (result.results as Omit<Result, "site">[]).map((each) => ({ site, ...each })),
  };
}

/** Keeps each site's own order, and always takes the next result of the site whose next one matches best. */
function merged(replies: Reply[], limit: number): Result[] {
  const heads = replies.map(({ results }) => ({ results, rank: 0 }));
  const matchOf = ({ results, rank }: (typeof heads)[number]): number =>
    results[rank]?.match ?? UNKNOWN_MATCH;
  const taken: Result[] = [];
  while (taken.length < limit) {
    const [best] = heads
      .filter(({ results, rank }) => rank < results.length)
      .sort((a, b) => matchOf(b) - matchOf(a) || a.rank - b.rank);
    if (!best) break;
    taken.push(best.results[best.rank++] as Result);
  }
  return taken;
}

/** Each site gave its own best result the most text. Takes text from the last results until all fit in `room`. */
function shortened(results: Result[], room: number): Result[] {
  const short = [...results];
  const excess = (): number => JSON.stringify(short).length - room;
  for (let rank = short.length - 1; rank > 0 && excess() > 0; rank--) {
    const { before, after, ...rest } = short[rank] as Result;
    if (before !== undefined || after !== undefined) short[rank] = { ...rest, more: true };
  }
  for (let rank = short.length - 1; rank > 0 && excess() > 0; rank--) {
    const result = short[rank] as Result;
    const excerpt = clip(result.excerpt, Math.max(MIN_EXCERPT_CHARS, result.excerpt.length - excess()));
    if (excerpt !== result.excerpt) short[rank] = { ...result, excerpt, more: true };
  }
  return short;
}

function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
