import type { ToolHandler } from "../context.ts";
import { findInPage } from "../find-in-page.ts";
import { readPageText } from "../page-text.ts";
import { windowOf } from "../paging.ts";
import { findById, findByWholeTitle, noSuchPost } from "./find-post.ts";

export const readPost: ToolHandler<"read_post"> = async (input, context) => {
  const post = (await findById(input.id, context)) ?? (await findByWholeTitle(input.id, context));
  if (!post) throw await noSuchPost(input.id, context);
  // The address bar of a post often has a fragment that is no section, such as #more or #comments.
  const { url, text } = await readPageText({ ...post, fragment: "" }, context);
  const found = input.find === undefined ? undefined : findInPage(text, input.find, (offset) => ({ offset }));
  const about = { abbrlink: post.page.post?.abbrlink, url, format: "text/markdown" };
  const { text: markdown, ...position } = windowOf(found?.text ?? text, input, about);
  return { ...about, markdown, ...position, matches: found?.matches };
};
