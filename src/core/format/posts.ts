/**
 * The data files of a blog. A post's own facts are in its page's record; these files lead to it by id or title,
 * and hold it again in each list that it is on, so that any page of any list is one request.
 */

import { hashText } from "../text.ts";
import { fold } from "../words/terms.ts";
import { isUnspaced, wordsOf } from "../words/words.ts";

export interface PostFacts {
  abbrlink: string;
  tags: string[];
  categories: string[];
  wordCount: number;
  date?: string;
  updated?: string;
  /** Only on a multilingual site. */
  lang?: string;
}

/** All that is told of a post. A `PageRecord` has these fields, and a list chunk is an array of them. */
export interface PostRecord {
  path: string;
  title: string;
  description?: string;
  post: PostFacts;
}

export interface BlogLayout {
  postCount: number;
  postsPerChunk: number;
  idShards: number;
  titleShards: number;
}

/**
 * All lists lie end to end, each newest first, starting with that of all posts. A chunk repeats this many posts
 * of the next, so that no run of this length needs two.
 */
export const CHUNK_OVERLAP = 100;

export function postChunkFile(chunk: number): string {
  return `posts-${chunk}`;
}

/** The start of the list of all posts, which most calls ask for, has a small file of its own. */
export const NEWEST_POSTS = 50;
export const NEWEST_POSTS_FILE = "posts-newest";

/**
 * Where each list lies, by `listName`. A list for several labels is there only if no list for fewer of them is
 * short enough to filter.
 */
export type PostLists = Record<string, [start: number, count: number]>;

export const POST_LISTS_FILE = "post-lists";

export type LabelKind = "tag" | "category" | "lang";

/** What a post can be filtered by, in a spelling that is the same for "Low Tide" and `low-tide`. */
export function labelOf(kind: LabelKind, name: string): string {
  return `${kind}:${looseName(name)}`;
}

export function listName(labels: string[]): string {
  return labels.join("\n");
}

/** A post's labels of each kind, in the order that list names have them. */
export function labelsOf({ tags, categories, lang }: PostFacts): string[][] {
  return [
    tags.map((tag) => labelOf("tag", tag)),
    categories.map((category) => labelOf("category", category)),
    lang ? [labelOf("lang", lang)] : [],
  ];
}

/** A name without its case, accents and separators. */
export function looseName(name: string): string {
  return fold(name.normalize("NFKC"))
    .replace(/[\s_-]+/g, " ")
    .replace(/^#/, "")
    .trim();
}

/** Each post's path, with its id. */
export type PostIds = [abbrlink: string, path: string][];

export function postIdShardOf(abbrlink: string, shards: number): number {
  return hashText(abbrlink) % shards;
}

export function postIdFile(shard: number): string {
  return `post-ids-${shard}`;
}

/** Titles, newest first, each with the page shard that has its post: that takes fewer bytes than a path. */
export type PostTitles = [title: string, pageShard: number][];

/** The shards for the words of a text, the longest word's first. A title is in all of its own. */
export function postTitleShardsOf(text: string, shards: number): number[] {
  const words = wordsOf(looseName(text)).sort((a, b) => b.length - a.length);
  const starts = words.map((word) => word.slice(0, isUnspaced(word) ? 1 : 3));
  return [...new Set((starts.length > 0 ? starts : [""]).map((start) => hashText(start) % shards))];
}

export function postTitleFile(shard: number): string {
  return `post-titles-${shard}`;
}

/** What `site_info` lists. Tags and categories are in the order of how many posts have them. */
export interface BlogOverview {
  tags: string[];
  categories: string[];
  pages: { title: string; path: string }[];
}

export const BLOG_OVERVIEW_FILE = "blog";
