import {
  BLOG_OVERVIEW_FILE,
  type BlogOverview,
  labelOf,
  looseName,
  type PostRecord,
} from "../../format/posts.ts";
import { nearest } from "../../nearest.ts";
import { clip } from "../../text.ts";
import type { ToolHandler } from "../context.ts";
import { requireLanguage } from "../filters.ts";
import { fitting, REPLY_ROOM } from "../paging.ts";
import { TOOL_SPECS } from "../specs.ts";
import { postsWith } from "./lists.ts";
import { describePost } from "./post.ts";

export const listPosts: ToolHandler<"list_posts"> = async (input, context) => {
  const { pageSize, tag, category, lang } = input;
  const labels = [
    tag?.trim() && labelOf("tag", tag),
    category?.trim() && labelOf("category", category),
    lang !== undefined && labelOf("lang", requireLanguage(lang, context)),
  ];
  const { total, take } = await postsWith(labels.filter(Boolean) as string[], context);
  const totalPages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(input.page, totalPages);
  const records = await take((page - 1) * pageSize, pageSize);
  const posts = describeAll(records, pageSize, context.root);
  const reply = { page, pageSize, total, totalPages, clamped: page !== input.page, posts };
  if (total > 0) return reply;
  const { tags, categories } = await context.snapshot.json<BlogOverview>(BLOG_OVERVIEW_FILE);
  return { ...reply, nearestTags: nearestTo(tag, tags), nearestCategories: nearestTo(category, categories) };
};

/**
 * Where a page of the default size would be too long, its posts lose their summaries, and then more and more of their
 * labels and titles. No post can go, as the pages are numbered.
 */
function describeAll(records: PostRecord[], pageSize: number, root: string): object[] {
  let posts = records.map((record) => describePost(record, root));
  if (pageSize > TOOL_SPECS.list_posts.params.pageSize.default) return posts;
  for (const chars of [200, 80, 20]) {
    if (fitting(posts, REPLY_ROOM - 200).length === posts.length) break;
    posts = records.map(({ path, title, post }) => {
      const labels = { tags: fitting(post.tags, chars), categories: fitting(post.categories, chars) };
      return describePost({ path, title: clip(title, chars), post: { ...post, ...labels } }, root);
    });
  }
  return posts;
}

function nearestTo(wanted: string | undefined, names: string[]): string[] | undefined {
  return wanted ? nearest(looseName(wanted), names, looseName, 5) : undefined;
}
