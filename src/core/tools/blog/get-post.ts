import type { ToolHandler } from "../context.ts";
import { findById, findByTitle, noSuchPost } from "./find-post.ts";
import { describePost, isPost } from "./post.ts";

export const getPost: ToolHandler<"get_post"> = async ({ id }, context) => {
  const page = (await findById(id, context))?.page;
  const [post] = isPost(page) ? [page] : await findByTitle(id, 1, context);
  if (!post) throw await noSuchPost(id, context);
  return { post: describePost(post, context.root) };
};
