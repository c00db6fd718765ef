import type { ToolHandler } from "../context.ts";
import { requirePage } from "../find-page.ts";
import { markdownUrlOf, readPageText } from "../page-text.ts";
import { MAX_REPLY_CHARS } from "../paging.ts";
import { outlineOf } from "./outline.ts";

export const getCurrentPage: ToolHandler<"get_current_page"> = async (_input, context) => {
  const { page } = await requirePage(context.currentUrl ?? context.root, context);
  const read = await readPageText({ page, fragment: "" }, context);
  return {
    title: page.title,
    url: read.url,
    markdownUrl: markdownUrlOf(page, context),
    totalChars: read.text.length,
    outline: outlineOf(read, MAX_REPLY_CHARS / 2),
    description: page.description,
    version: context.snapshot.manifest.groups[page.group]?.version,
  };
};
