/** `search_documentation` over several sites. */
import { hasLetterOrDigit } from "../../core/text.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { wordsOf } from "../../core/words/words.ts";
import { joinedError, succeeded, unavailableIn } from "./answers.ts";
import type { SitesCall } from "./browse.ts";
import { merged, type Result, shortened } from "./merge-results.ts";
import type { SiteAnswer } from "./site-list.ts";

/** The merged reply may always have this many characters for each result, and else as many as the longest site's. */
const CHARS_PER_RESULT = 800;

interface SiteResults {
  site: string;
  results: Result[];
  unmatched?: string[];
  corrected?: { from: string; to: string }[];
  hint?: string;
}

export async function searchSites(call: SitesCall): Promise<ToolResult> {
  const { sites, input, ask } = call;
  const answers = await Promise.all(sites.map((site) => ask(site, input)));
  const asTyped = succeeded(answers).map(replyOf);
  if (asTyped.length === 0) return joinedError(answers);
  const replies = await Promise.all(asTyped.map((reply) => withoutFalseRepairs(reply, asTyped, call)));
  const limit = Number(input.limit ?? 5);
  const results = merged(
    replies.map((reply) => reply.results),
    String(input.query),
    limit,
  );
  const room = Math.max(
    CHARS_PER_RESULT * limit,
    ...replies.map((reply) => JSON.stringify(reply.results).length),
  );
  const shown = replies.filter(
    (reply) => results.length === 0 || reply.results.some((result) => results.includes(result)),
  );
  const corrected = unique(shown.flatMap((reply) => reply.corrected ?? []));
  const unmatched = unique(asTyped.flatMap((reply) => reply.unmatched ?? [])).filter(
    (word) => asTyped.every((reply) => lacks(reply, word)) && !corrected.some(({ from }) => from === word),
  );
  // A hint, such as that a phrase was not found, holds only if it does for every site whose results are shown.
  const hints = shown.every(({ hint }) => hint) ? unique(shown.map(({ hint }) => hint)) : [];
  return {
    results: shortened(results, room),
    unmatched: unmatched.length > 0 ? unmatched : undefined,
    corrected: corrected.length > 0 ? corrected : undefined,
    hint: hints.join(" ") || undefined,
    ...unavailableIn(answers),
  };
}

function lacks({ unmatched = [], corrected = [] }: SiteResults, word: string): boolean {
  return unmatched.includes(word) || corrected.some(({ from }) => from === word);
}

/** A word that one site has is no typo. A site that took it for one is asked again without that word. */
async function withoutFalseRepairs(
  reply: SiteResults,
  all: SiteResults[],
  { input, ask }: SitesCall,
): Promise<SiteResults> {
  const words = (reply.corrected ?? [])
    .map(({ from }) => from)
    .filter((word) => !all.every((other) => lacks(other, word)));
  if (words.length === 0) return reply;
  const typed = String(input.query);
  const rest = words.reduce((text, word) => text.replace(wholeWord(word), " "), typed);
  const query = hasLetterOrDigit(rest) ? rest : (input.alternatives as string[] | undefined)?.[0];
  const [answer] = query ? succeeded([await ask(reply.site, { ...input, query })]) : [];
  if (!answer) return { site: reply.site, results: [] };
  // The site lacks the word, so it holds that much less of the query.
  const share = query === rest ? 1 - words.length / Math.max(wordsOf(typed).length, words.length + 1) : 1;
  const again = replyOf(answer);
  for (const result of again.results) result.match &&= Math.round(100 * share * result.match) / 100;
  return again;
}

function wholeWord(word: string): RegExp {
  const literal = word.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
  return new RegExp(`(?<![\\p{L}\\p{N}])${literal}(?![\\p{L}\\p{N}])`, "giu");
}

function replyOf({ site, result }: SiteAnswer): SiteResults {
  return {
    ...result,
    site,
    results: (result.results as Omit<Result, "site">[]).map((each) => ({ site, ...each })),
  };
}

function unique<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
