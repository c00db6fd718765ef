import { BLOG_OVERVIEW_FILE, type BlogOverview } from "../../format/posts.ts";
import type { ToolHandler } from "../context.ts";
import { llmsUrlsOf } from "../llms-urls.ts";
import { fitting, MAX_REPLY_CHARS } from "../paging.ts";
import { layoutOf } from "./post.ts";

export const siteInfo: ToolHandler<"site_info"> = async (_input, context) => {
  const { snapshot, root } = context;
  const { profile, site } = snapshot.manifest;
  const { postCount } = layoutOf(context);
  const { tags, categories, pages } = await snapshot.json<BlogOverview>(BLOG_OVERVIEW_FILE);
  return {
    title: profile.title,
    url: root,
    description: site.description ?? "",
    lang: site.lang,
    postCount,
    tags: fitting(tags, MAX_REPLY_CHARS / 3),
    categories: fitting(categories, MAX_REPLY_CHARS / 8),
    pages: fitting(
      pages.map(({ title, path }) => ({ title, url: root + path })),
      MAX_REPLY_CHARS / 3,
    ),
    ...llmsUrlsOf(context),
    languages: profile.languages,
  };
};
