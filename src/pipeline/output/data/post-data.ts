import {
  BLOG_OVERVIEW_FILE,
  type BlogLayout,
  type BlogOverview,
  looseName,
  NEWEST_POSTS,
  NEWEST_POSTS_FILE,
  POST_LISTS_FILE,
  type PostRecord,
  postChunkFile,
  postIdFile,
  postIdShardOf,
  postTitleFile,
  postTitleShardsOf,
} from "../../../core/format/posts.ts";
import { pageShardOf } from "../../../core/format/records.ts";
import { pageKey } from "../../../core/paths.ts";
import { describePost } from "../../../core/tools/blog/post.ts";
import { fitting, MAX_REPLY_CHARS } from "../../../core/tools/paging.ts";
import type { DataFiles } from "../../model/data-files.ts";
import type { Plan } from "../../model/plan.ts";
import { byFrequency } from "../../plumbing/collections.ts";
import type { PublicFiles } from "../public-files.ts";
import { chunksOf, listsOf } from "./post-lists.ts";

/** The most files of each kind for 10,000 posts, and how many posts make it worth starting another. */
const CHUNKS = { files: 93, posts: 100 };
const ID_SHARDS = { files: 8, posts: 300 };
const TITLE_SHARDS = { files: 36, posts: 150 };

/** Up to this many titles are loaded whole, so that any part of a word finds them. */
const MAX_UNSHARDED_TITLES = 1000;

export function writePostsJson(plan: Plan, publicFiles: PublicFiles): void {
  if (plan.preset === "docs") return;
  const posts = postsOf(plan).map((post) => describePost(post, plan.site.root ?? "/"));
  publicFiles.write("api/posts.json", `${JSON.stringify(posts)}\n`);
}

/** The data files of the blog tools, if the site has those. */
export function postData(
  plan: Plan,
  pageShards: number,
): { layout: BlogLayout; files: DataFiles } | undefined {
  if (plan.preset === "docs") return undefined;
  const posts = postsOf(plan);
  const filesFor = (count: number, limit: typeof CHUNKS): number =>
    Math.max(
      1,
      Math.min(Math.ceil(count / limit.posts), Math.floor(limit.files * Math.max(1, posts.length / 10_000))),
    );
  const { lists, run } = listsOf(posts);
  const postsPerChunk = Math.max(CHUNKS.posts, Math.ceil(run.length / filesFor(run.length, CHUNKS)));
  const idShards = filesFor(posts.length, ID_SHARDS);
  const titleShards = posts.length > MAX_UNSHARDED_TITLES ? filesFor(posts.length, TITLE_SHARDS) : 1;

  const shards = new Map<string, unknown[]>();
  for (let shard = 0; shard < idShards; shard++) shards.set(postIdFile(shard), []);
  for (let shard = 0; shard < titleShards; shard++) shards.set(postTitleFile(shard), []);
  for (const { path, title, post } of posts) {
    shards.get(postIdFile(postIdShardOf(post.abbrlink, idShards)))?.push([post.abbrlink, path]);
    const entry = [title, pageShardOf(pageKey(path), pageShards)];
    for (const shard of postTitleShardsOf(title, titleShards)) shards.get(postTitleFile(shard))?.push(entry);
  }
  for (const [number, chunk] of chunksOf(run, postsPerChunk, posts.length).entries())
    shards.set(postChunkFile(number), chunk);
  shards.set(NEWEST_POSTS_FILE, posts.slice(0, NEWEST_POSTS));
  const values = [
    ...shards,
    [POST_LISTS_FILE, lists],
    [BLOG_OVERVIEW_FILE, overviewOf(plan, posts)],
  ] as const;
  return {
    layout: { postCount: posts.length, postsPerChunk, idShards, titleShards },
    files: new Map(values.map(([name, value]) => [name, JSON.stringify(value)])),
  };
}

/** The plan has them newest first. */
function postsOf(plan: Plan): PostRecord[] {
  return listedPages(plan).flatMap(({ path, title, description, post }) =>
    post ? [{ path, title, description, post }] : [],
  );
}

/** A deprecated version is listed only when it is named, which no blog tool can do. */
function listedPages({ pages, groups }: Plan): Plan["pages"] {
  return pages.filter(({ group }) => groups[group]?.status !== "deprecated");
}

function overviewOf(plan: Plan, posts: PostRecord[]): BlogOverview {
  const plain = listedPages(plan)
    .filter(({ post }) => !post)
    .map(({ title, path }) => ({ title, path }));
  return {
    tags: byUse(posts.flatMap(({ post }) => post.tags)),
    categories: byUse(posts.flatMap(({ post }) => post.categories)),
    pages: fitting(plain, MAX_REPLY_CHARS),
  };
}

/** Each name once, the most used first, and no more of them than any reply can show. */
function byUse(names: string[]): string[] {
  const ordered = byFrequency(names, looseName).map(({ value }) => value);
  return fitting(ordered, MAX_REPLY_CHARS);
}
