import type { Handler } from "../context.ts";
import { readPageText } from "../page-text.ts";
import { windowOf } from "../paging.ts";
import { findById, findByWholeTitle, noSuchPost } from "./find-post.ts";

export const readPost: Handler<"read_post"> = async (input, context) => {
  const found = (await findById(input.id, context)) ?? (await findByWholeTitle(input.id, context));
  if (!found) throw await noSuchPost(input.id, context);
  // The address bar of a post often has a fragment that is no section, such as #more or #comments.
  const { url, text } = await readPageText({ ...found, fragment: "" }, context);
  const { text: markdown, ...position } = windowOf(text, input);
  return { abbrlink: found.page.post?.abbrlink, url, format: "text/markdown", markdown, ...position };
};
