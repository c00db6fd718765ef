import type { ToolHandler } from "../context.ts";
import { findInPage } from "../find-in-page.ts";
import { requirePage } from "../find-page.ts";
import { markdownUrlOf, readPageText } from "../page-text.ts";
import { MAX_REPLY_CHARS, windowOf } from "../paging.ts";
import { outlineOf } from "./outline.ts";

/** Every cut reply repeats the outline, so it stays small beside the text. */
const MAX_OUTLINE_CHARS = 4000;

export const getPage: ToolHandler<"get_page"> = async (input, context) => {
  const { page, fragment } = await requirePage(input.url, context);
  const read = await readPageText({ page, fragment }, context);
  const found = input.find === undefined ? undefined : findInPage(read.text, input.find, read.placeOf);
  const { text: content, ...position } = windowOf(found?.text ?? read.text, input);
  const markdownUrl = markdownUrlOf(page, context);
  const reply = {
    title: page.title,
    url: read.url,
    markdownUrl,
    content,
    ...position,
    matches: found?.matches,
  };
  // An outline shows where else to look: after a cut, or when nothing was found.
  if (!position.truncated && found?.matches !== 0) return reply;
  const used = JSON.stringify({ ...reply, outline: [] }).length;
  // A read that is longer than a default reply by itself still gets a useful outline.
  const room =
    used < MAX_REPLY_CHARS ? Math.min(MAX_REPLY_CHARS - used, MAX_OUTLINE_CHARS) : MAX_OUTLINE_CHARS;
  return { ...reply, outline: outlineOf(read, room) };
};
