import { currentPost } from "../tools/blog/current-post.ts";
import { getPost } from "../tools/blog/get-post.ts";
import { listPosts } from "../tools/blog/list-posts.ts";
import { randomPost } from "../tools/blog/random-post.ts";
import { readPost } from "../tools/blog/read-post.ts";
import { searchPosts, searchPostsWithoutIndex } from "../tools/blog/search-posts.ts";
import { siteInfo } from "../tools/blog/site-info.ts";
import type { Handler } from "../tools/context.ts";
import { getCurrentPage } from "../tools/docs/get-current-page.ts";
import { getPage } from "../tools/docs/get-page.ts";
import { getSiteInfo } from "../tools/docs/get-site-info.ts";
import { listPages } from "../tools/docs/list-pages.ts";
import { searchDocumentation } from "../tools/docs/search-documentation.ts";
import type { ToolName } from "../tools/specs.ts";

export const HANDLERS: { [Name in ToolName]: Handler<Name> } = {
  search_documentation: searchDocumentation,
  get_page: getPage,
  list_pages: listPages,
  get_current_page: getCurrentPage,
  get_site_info: getSiteInfo,
  list_posts: listPosts,
  get_post: getPost,
  current_post: currentPost,
  random_post: randomPost,
  search_posts: searchPosts,
  read_post: readPost,
  site_info: siteInfo,
};

/** What answers in a handler's place when one of its files cannot be had, in the newest build either. */
export const FALLBACKS: { [Name in ToolName]?: Handler<Name> } = { search_posts: searchPostsWithoutIndex };
