import { labelOf, looseName, type PostRecord } from "../../format/posts.ts";
import type { SearchOutcome } from "../../search/search.ts";
import { clip } from "../../text.ts";
import { isUnspaced } from "../../words/words.ts";
import type { ToolContext, ToolHandler } from "../context.ts";
import { groupRanksFor, requireLanguage } from "../filters.ts";
import { findPage } from "../find-page.ts";
import { fitting, REPLY_ROOM } from "../paging.ts";
import { notFoundFields, searchSite } from "../search-site.ts";
import { type InputOf, TOOL_SPECS } from "../specs.ts";
import { findByTitle } from "./find-post.ts";
import { loadLists, postsWith } from "./lists.ts";
import { isPost } from "./post.ts";

const MAX_EXCERPT_CHARS = 240;

/** Each tag or category that matches costs a request. */
const MAX_LABELS = 3;

type PostQuery = InputOf<"search_posts">;
type MatchedPost = PostRecord & { excerpt?: string };

export const searchPosts: ToolHandler<"search_posts"> = async (input, context) => {
  const [[found, outcome], labelled] = await Promise.all([byText(input, context), byLabel(input, context)]);
  // The posts that have the keyword only in a tag keep the tag's order, which is by date.
  const inText = found.filter(
    ({ path, title, excerpt }) =>
      !labelled.some((post) => post.path === path) || outcome.rangesIn(`${title} ${excerpt}`).length > 0,
  );
  // Not every index has the tags.
  const told = labelled.length > 0 ? { ...outcome, unmatched: [] } : outcome;
  const notFound = notFoundFields(told, inText.length + labelled.length === 0, { lang: input.lang }, context);
  return replyOf(input, inText, labelled, { fullText: true, ...notFound }, context);
};

/** What is left of the search when its index cannot be had. */
export const searchPostsWithoutIndex: ToolHandler<"search_posts"> = async (input, context) => {
  const [titled, labelled] = await Promise.all([
    findByTitle(input.keyword, input.limit, context),
    byLabel(input, context),
  ]);
  const lang = input.lang === undefined ? undefined : requireLanguage(input.lang, context);
  const inLanguage = titled.filter(({ post }) => lang === undefined || post.lang === lang);
  return replyOf(input, inLanguage, labelled, { fullText: false }, context);
};

/** The index has each post's title beside its text. */
async function byText(
  { keyword, alternatives, limit, lang }: PostQuery,
  context: ToolContext,
): Promise<[MatchedPost[], SearchOutcome]> {
  const { snapshot } = context;
  const groupRanks = groupRanksFor({ lang }, context).map((groupRank, group) =>
    snapshot.manifest.groups[group]?.post ? groupRank : undefined,
  );
  const outcome = await searchSite(
    { text: keyword, alternatives, limit, groupRanks, onePerPage: true },
    context,
  );
  const matches = await Promise.all(
    outcome.hits.map(async (hit) => {
      const page = (await findPage(hit.path || "/", context))?.page;
      return isPost(page) ? [{ ...page, excerpt: hit.excerpt(MAX_EXCERPT_CHARS).excerpt }] : [];
    }),
  );
  return [matches.flat(), outcome];
}

/** The newest posts of the tags and categories that hold the keyword, those of the shortest name first. */
async function byLabel({ keyword, limit, lang }: PostQuery, context: ToolContext): Promise<MatchedPost[]> {
  const wanted = looseName(keyword);
  const phrase = isUnspaced(wanted) ? wanted : ` ${wanted} `;
  const nameOf = (label: string): string => /^(?:tag|category):(.*)$/.exec(label)?.[1] ?? "";
  const labels = Object.keys(await loadLists(context))
    .filter((label) => wanted && ` ${nameOf(label)} `.includes(phrase))
    .sort((a, b) => nameOf(a).length - nameOf(b).length)
    .slice(0, MAX_LABELS);
  const language = lang === undefined ? [] : [labelOf("lang", requireLanguage(lang, context))];
  const lists = labels.map(async (label) => (await postsWith([label, ...language], context)).take(0, limit));
  return (await Promise.all(lists)).flat();
}

/** Takes from the two kinds of match in turn, so that neither crowds out the other. */
function replyOf(
  { keyword, limit }: PostQuery,
  found: MatchedPost[],
  labelled: MatchedPost[],
  about: { fullText: boolean },
  { root }: ToolContext,
): object {
  const inTurn = Array.from({ length: Math.max(found.length, labelled.length) }, (_, rank) => [
    found[rank] ?? [],
    labelled[rank] ?? [],
  ]).flat(2);
  const byPath = new Map([...inTurn, ...found].map((match) => [match.path, match]));
  const all = [...byPath.values()].slice(0, limit).map(({ post, title, path, excerpt, description }) => ({
    abbrlink: post.abbrlink,
    title,
    url: root + path,
    excerpt: excerpt || clip(description ?? "", MAX_EXCERPT_CHARS),
  }));
  const replies = limit / TOOL_SPECS.search_posts.params.limit.default;
  const posts = fitting(
    all,
    Math.max(1, replies) * REPLY_ROOM - JSON.stringify([keyword, about]).length - 200,
  );
  return { keyword, count: posts.length, ...about, posts };
}
