import { Failure } from "../../failure.ts";
import type { ToolHandler } from "../context.ts";
import { postsWith } from "./lists.ts";
import { describePost } from "./post.ts";

export const randomPost: ToolHandler<"random_post"> = async (_input, context) => {
  const { total, take } = await postsWith([], context);
  const [post] = await take(Math.floor(Math.random() * total), 1);
  if (!post) throw new Failure("notFound", "noPosts");
  return { post: describePost(post, context.root) };
};
