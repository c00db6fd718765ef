import { Failure } from "../../failure.ts";
import type { ToolHandler } from "../context.ts";
import { findPage } from "../find-page.ts";
import { quote } from "../input.ts";
import { describePost, isPost } from "./post.ts";

export const currentPost: ToolHandler<"current_post"> = async (_input, context) => {
  const url = context.currentUrl ?? context.root;
  const page = (await findPage(url, context))?.page;
  if (!isPost(page)) throw new Failure("notOnPost", page ? "onPlainPage" : "notOnPost", { url: quote(url) });
  return { post: describePost(page, context.root) };
};
