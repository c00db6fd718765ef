import {
  CHUNK_OVERLAP,
  labelsOf,
  listName,
  NEWEST_POSTS,
  NEWEST_POSTS_FILE,
  POST_LISTS_FILE,
  type PostLists,
  type PostRecord,
  postChunkFile,
} from "../../format/posts.ts";
import type { ToolContext } from "../context.ts";
import { layoutOf } from "./post.ts";

/** Posts, newest first, that are loaded as they are asked for. */
export interface PostList {
  total: number;
  /** At most `CHUNK_OVERLAP` posts. */
  take(skip: number, count: number): Promise<PostRecord[]>;
}

/** The posts that have all of the labels. */
export async function postsWith(labels: string[], context: ToolContext): Promise<PostList> {
  if (labels.length === 0) return storedList(0, layoutOf(context).postCount, context);
  const lists = await loadLists(context);
  const stored = lists[listName(labels)];
  if (stored) return storedList(...stored, context);
  // With at most three labels, these are all the lists for fewer of them.
  const subsets = labels.flatMap((label) => [[label], labels.filter((other) => other !== label)]);
  const [shortest] = subsets
    .flatMap((subset) => {
      const list = lists[listName(subset)];
      return list ? [storedList(...list, context)] : [];
    })
    .sort((a, b) => a.total - b.total);
  const candidates = (await shortest?.take(0, CHUNK_OVERLAP)) ?? [];
  const posts = candidates.filter(({ post }) =>
    labels.every((label) => labelsOf(post).flat().includes(label)),
  );
  return { total: posts.length, take: async (skip, count) => posts.slice(skip, skip + count) };
}

export function loadLists({ snapshot }: ToolContext): Promise<PostLists> {
  return snapshot.json<PostLists>(POST_LISTS_FILE);
}

function storedList(start: number, total: number, context: ToolContext): PostList {
  const { postsPerChunk } = layoutOf(context);
  return {
    total,
    async take(skip, count) {
      if (skip >= total) return [];
      const first = start + skip;
      if (start === 0 && first + count <= NEWEST_POSTS)
        return (await context.snapshot.json<PostRecord[]>(NEWEST_POSTS_FILE)).slice(first, first + count);
      const chunk = await context.snapshot.json<PostRecord[]>(
        postChunkFile(Math.floor(first / postsPerChunk)),
      );
      return chunk.slice(first % postsPerChunk).slice(0, Math.min(count, total - skip));
    },
  };
}
