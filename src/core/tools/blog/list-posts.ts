import { BLOG_OVERVIEW_FILE, type BlogOverview, labelOf, looseName } from "../../format/posts.ts";
import { nearest } from "../../nearest.ts";
import type { Handler } from "../context.ts";
import { requireLanguage } from "../filters.ts";
import { postsWith } from "./lists.ts";
import { describePost } from "./post.ts";

export const listPosts: Handler<"list_posts"> = async (input, context) => {
  const { pageSize, tag, category, lang } = input;
  const labels = [
    tag?.trim() && labelOf("tag", tag),
    category?.trim() && labelOf("category", category),
    lang !== undefined && labelOf("lang", requireLanguage(lang, context)),
  ];
  const { total, take } = await postsWith(labels.filter(Boolean) as string[], context);
  const totalPages = Math.max(1, Math.ceil(total / pageSize));
  const page = Math.min(input.page, totalPages);
  const posts = (await take((page - 1) * pageSize, pageSize)).map((post) => describePost(post, context.root));
  const reply = { page, pageSize, total, totalPages, clamped: page !== input.page, posts };
  if (total > 0) return reply;
  const { tags, categories } = await context.snapshot.json<BlogOverview>(BLOG_OVERVIEW_FILE);
  return { ...reply, nearestTags: nearestTo(tag, tags), nearestCategories: nearestTo(category, categories) };
};

function nearestTo(wanted: string | undefined, names: string[]): string[] | undefined {
  return wanted ? nearest(looseName(wanted), names, looseName, 5) : undefined;
}
