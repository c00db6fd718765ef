import { Failure } from "../../failure.ts";
import type { BlogLayout, PostRecord } from "../../format/posts.ts";
import type { PageRecord } from "../../format/records.ts";
import type { ToolContext } from "../context.ts";

/** A post as the tools and `api/posts.json` give it. */
export function describePost({ path, title, description, post }: PostRecord, root: string): object {
  const { abbrlink, ...facts } = post;
  return { title, abbrlink, url: root + path, ...facts, desc: description };
}

export function isPost(page: PageRecord | undefined): page is PageRecord & PostRecord {
  return page?.post !== undefined;
}

/** An open page may offer the blog tools of an earlier build. */
export function layoutOf({ snapshot }: ToolContext): BlogLayout {
  const { blog } = snapshot.manifest;
  if (!blog) throw new Failure("index", "noPosts");
  return blog;
}
