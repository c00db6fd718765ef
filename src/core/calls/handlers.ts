import { currentPost } from "../tools/blog/current-post.ts";
import { getPost } from "../tools/blog/get-post.ts";
import { listPosts } from "../tools/blog/list-posts.ts";
import { randomPost } from "../tools/blog/random-post.ts";
import { readPost } from "../tools/blog/read-post.ts";
import { searchPosts, searchPostsWithoutIndex } from "../tools/blog/search-posts.ts";
import { siteInfo } from "../tools/blog/site-info.ts";
import type { Handlers } from "./call.ts";
import { DOCS_HANDLERS } from "./docs-handlers.ts";

export const HANDLERS: Handlers & { tools: Required<Handlers["tools"]> } = {
  tools: {
    ...DOCS_HANDLERS.tools,
    list_posts: listPosts,
    get_post: getPost,
    current_post: currentPost,
    random_post: randomPost,
    search_posts: searchPosts,
    read_post: readPost,
    site_info: siteInfo,
  },
  fallbacks: { search_posts: searchPostsWithoutIndex },
};
