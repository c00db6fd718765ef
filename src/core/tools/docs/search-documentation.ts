import { withAnchor } from "../../paths.ts";
import type { Handler } from "../context.ts";
import { groupRanksFor } from "../filters.ts";
import { fitting, MAX_REPLY_CHARS } from "../paging.ts";
import { searchSite } from "../search-site.ts";

/** The reply's budget for each result asked for, all its fields counted: five make 4,000 characters. */
const CHARS_PER_RESULT = 780;
const MIN_EXCERPT_CHARS = 160;
const MAX_EXCERPT_CHARS = 1000;

export const searchDocumentation: Handler<"search_documentation"> = async (input, context) => {
  const { snapshot, root } = context;
  const { groups, profile } = snapshot.manifest;
  const hits = await searchSite(
    {
      text: input.query,
      limit: input.limit,
      groupRanks: groupRanksFor(input, context),
    },
    context,
  );
  const results = hits.map(({ title, heading, path, anchor, group }) => ({
    title,
    heading,
    url: withAnchor(root + path, anchor),
    excerpt: "",
    version: groups[group]?.version,
    lang: profile.languages && groups[group]?.lang,
  }));
  let room = CHARS_PER_RESULT * Math.max(input.limit, 2) - JSON.stringify(results).length;
  results.forEach((result, rank) => {
    // The first result, which most often holds the answer, gets a double share.
    const left = results.length - rank;
    const share = rank === 0 ? (2 * room) / (left + 1) : room / left;
    const length = Math.min(Math.max(Math.floor(share), MIN_EXCERPT_CHARS), MAX_EXCERPT_CHARS);
    result.excerpt = hits[rank]?.excerpt(length) ?? "";
    room -= JSON.stringify(result.excerpt).length;
  });
  // A result's URL cannot be shortened, and a page may have very long ids.
  return { results: fitting(results, Math.max(MAX_REPLY_CHARS - 100, 2 * CHARS_PER_RESULT * input.limit)) };
};
