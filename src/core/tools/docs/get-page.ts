import type { ToolHandler } from "../context.ts";
import { findInPage } from "../find-in-page.ts";
import { requirePage } from "../find-page.ts";
import { markdownUrlOf, readPageText } from "../page-text.ts";
import { windowOf } from "../paging.ts";
import { outlineOf } from "./outline.ts";

/** Every cut reply repeats the outline, so it stays small beside the text. */
const MAX_OUTLINE_CHARS = 1800;

export const getPage: ToolHandler<"get_page"> = async (input, context) => {
  const { page, fragment } = await requirePage(input.url, context);
  const read = await readPageText({ page, fragment }, context);
  const found = input.find === undefined ? undefined : findInPage(read.text, input.find, read.placeOf);
  const text = found?.text ?? read.text;
  const about = {
    ...context.label,
    title: page.title,
    url: read.url,
    markdownUrl: markdownUrlOf(page, context),
  };
  const matches = found?.matches;
  // An outline shows where else to look: after a cut, or when nothing was found.
  const needsOutline = matches === 0 || windowOf(text, input, about).truncated;
  const outline = needsOutline ? outlineOf(read, MAX_OUTLINE_CHARS) : undefined;
  const { text: content, ...position } = windowOf(text, input, { ...about, outline });
  return { ...about, content, ...position, matches, outline };
};
