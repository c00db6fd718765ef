import { deflateSync } from "node:zlib";
import {
  CHUNK_OVERLAP,
  labelsOf,
  listName,
  type PostLists,
  type PostRecord,
} from "../../../core/format/posts.ts";
import { clip } from "../../../core/text.ts";
import { addToList } from "../../plumbing/collections.ts";

/** The most that a chunk of a blog of up to 5,000 posts should take, deflated. */
const CHUNK_BYTES = 100_000;
const SHORTER_SUMMARIES = [100, 50, 25];

/**
 * The lists that `list_posts` reads: all posts, the posts of each label (a tag, a category or a language), and of each
 * combination of labels whose own lists are too long to filter in the browser.
 */
export function listsOf(posts: PostRecord[]): { lists: PostLists; run: PostRecord[] } {
  const labels = new Map(posts.map((record) => [record, labelsOf(record.post)]));
  const members = new Map<string, PostRecord[]>([["", posts]]);
  const isLong = (name: string): boolean => (members.get(name)?.length ?? 0) > CHUNK_OVERLAP;
  // Tags, categories and the language, in the order of `labelsOf`.
  for (const kind of [0, 1, 2]) {
    for (const [name, list] of [...members].filter(([name]) => name === "" || isLong(name))) {
      for (const record of list) {
        for (const label of labels.get(record)?.[kind] ?? []) {
          if (name && !isLong(label)) continue;
          addToList(members, name ? listName([name, label]) : label, record);
        }
      }
    }
  }
  let end = 0;
  const places = [...members].map(([name, { length }]) => {
    end += length;
    return [name, [end - length, length]];
  });
  return { lists: Object.fromEntries(places), run: [...members.values()].flat() };
}

/**
 * Cuts the lists into chunks. Their number has a limit, so on a large blog with many labels to a post they grow;
 * then their summaries are shortened, and stay whole in the pages' own records.
 */
export function chunksOf(run: PostRecord[], postsPerChunk: number, postCount: number): PostRecord[][] {
  const chunks = Array.from({ length: Math.ceil(run.length / postsPerChunk) }, (_, chunk) =>
    run.slice(chunk * postsPerChunk, (chunk + 1) * postsPerChunk + CHUNK_OVERLAP),
  );
  const withSummaries = (chunk: PostRecord[], max: number): PostRecord[] =>
    chunk.map((post) => ({ ...post, description: post.description && clip(post.description, max) }));
  const fits = (max: number): boolean =>
    deflateSync(JSON.stringify(withSummaries(chunks[0] ?? [], max))).length <=
    CHUNK_BYTES * Math.max(1, postCount / 5000);
  const max = [Infinity, ...SHORTER_SUMMARIES].find(fits) ?? Math.min(...SHORTER_SUMMARIES);
  return chunks.map((chunk) => withSummaries(chunk, max));
}
