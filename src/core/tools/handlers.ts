import { currentPost } from "./blog/current-post.ts";
import { getPost } from "./blog/get-post.ts";
import { listPosts } from "./blog/list-posts.ts";
import { randomPost } from "./blog/random-post.ts";
import { readPost } from "./blog/read-post.ts";
import { searchPosts, searchPostsWithoutIndex } from "./blog/search-posts.ts";
import { siteInfo } from "./blog/site-info.ts";
import type { Handler } from "./context.ts";
import { getCurrentPage } from "./docs/get-current-page.ts";
import { getPage } from "./docs/get-page.ts";
import { getSiteInfo } from "./docs/get-site-info.ts";
import { listPages } from "./docs/list-pages.ts";
import { searchDocumentation } from "./docs/search-documentation.ts";
import type { ToolName } from "./specs.ts";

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
