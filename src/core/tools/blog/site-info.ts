import { BLOG_OVERVIEW_FILE, type BlogOverview } from "../../format/posts.ts";
import type { ToolHandler } from "../context.ts";
import { llmsUrlsOf } from "../llms-urls.ts";
import { fitting, REPLY_ROOM } from "../paging.ts";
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
    tags: fitting(tags, REPLY_ROOM / 4),
    categories: fitting(categories, REPLY_ROOM / 8),
    pages: fitting(
      pages.map(({ title, path }) => ({ title, url: root + path })),
      REPLY_ROOM / 4,
    ),
    ...llmsUrlsOf(context),
    languages: profile.languages,
  };
};
