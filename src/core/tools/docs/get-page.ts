import type { Handler } from "../context.ts";
import { requirePage } from "../find-page.ts";
import { markdownUrlOf, readPageText } from "../page-text.ts";
import { MAX_REPLY_CHARS, windowOf } from "../paging.ts";
import { outlineOf } from "./outline.ts";

/** Every cut reply repeats the outline, so it stays small beside the text. */
const MAX_OUTLINE_CHARS = 4000;

export const getPage: Handler<"get_page"> = async (input, context) => {
  const found = await requirePage(input.url, context);
  const { page } = found;
  const { url, text, sections } = await readPageText(found, context);
  const { text: content, ...position } = windowOf(text, input);
  const reply = { title: page.title, url, markdownUrl: markdownUrlOf(page, context), content, ...position };
  if (!position.truncated) return reply;
  const used = JSON.stringify({ ...reply, outline: [] }).length;
  // A read that is longer than a default reply by itself still gets a useful outline.
  const room =
    used < MAX_REPLY_CHARS ? Math.min(MAX_REPLY_CHARS - used, MAX_OUTLINE_CHARS) : MAX_OUTLINE_CHARS;
  return { ...reply, outline: outlineOf(sections, context.root + page.path, room) };
};
