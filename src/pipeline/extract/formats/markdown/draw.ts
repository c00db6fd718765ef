/** Reads a Markdown or MDX file. */
import type { DrawnText } from "../text/types.ts";
import { escapeHtml, heading } from "../viewer/markup.ts";
import { privacyOf, splitFrontMatter } from "./front-matter.ts";
import { headingText } from "./headings.ts";
import { htmlOf, parseMarkdown } from "./parser.ts";

/** The note that sitehand puts under a twin's title. It is no part of the page's text. */
const TWIN_NOTE = /^(# .*\n)\n> \[Source\]\([^)\s]*\)(?: · Index of all pages: \[llms\.txt\]\([^)\s]*\))?$/my;

export function drawMarkdown(text: string, { isMdx = false }: { isMdx?: boolean } = {}): DrawnText {
  const { fields, body } = splitFrontMatter(text);
  TWIN_NOTE.lastIndex = 0;
  const tokens = parseMarkdown(body.replace(TWIN_NOTE, "$1"), { isMdx });
  const first = tokens.findIndex(({ type }) => type === "heading_open");
  const ownTitle = tokens[first]?.tag === "h1" ? headingText(tokens[first + 1]) : undefined;
  const title = fields.title || ownTitle || undefined;
  // Generators show the front matter's title above a text that does not open with one.
  const opensWithTitle = ownTitle === title || tokens.find(isShown)?.tag === "h1";
  const top = title && !opensWithTitle ? heading(1, escapeHtml(title)) : "";
  return {
    html: top + htmlOf(tokens),
    title,
    description: fields.description || undefined,
    lang: fields.lang || undefined,
    ...privacyOf(fields),
    slug: fields.slug || fields.permalink || fields.id || undefined,
  };
}

function isShown({ type }: { type: string }): boolean {
  return type !== "html_block";
}
