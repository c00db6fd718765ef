/** Makes pages of what the readers of Markdown and PDF have drawn. */
import { posix } from "node:path";
import slugify from "slugify";
import { encodePath, folderOf, hasOrigin, NOWHERE, parseUrl } from "../../core/paths.ts";
import { fileFor } from "../model/links.ts";
import type { ExtractOptions, ReadPage } from "../model/page.ts";
import { mostCommon } from "../plumbing/collections.ts";
import type { DrawnText } from "./formats/text/types.ts";
import { htmlPage } from "./formats/viewer/markup.ts";
import { extractDrawn } from "./html-page.ts";

/** The name of an `llms.txt`, or of a part of a long one. */
export const LLMS_INDEX = /(?:^|\/)llms(?:-\d+)?\.txt$/i;

/** The Markdown files whose links say in which order to read the others. */
const CONTENTS = /(?:^|\/)(?:index|readme|summary|_?sidebar)\.mdx?$/i;

/** A title and a note, in an `llms.txt`. */
const MAX_CHARS_PER_ENTRY = 300;

export function pageOfText(text: DrawnText, file: string, options: ExtractOptions): ReadPage {
  const { html, title = "", description, lang, slug, draft = false, noindex = false } = text;
  const { facts, body } = extractDrawn(htmlPage(title, html), file, options);
  // A file without a title goes by its name, unless it has no text either.
  facts.title ||= facts.hasText ? posix.parse(file).name : "";
  const isIndex = LLMS_INDEX.test(file);
  if (isIndex || CONTENTS.test(file)) facts.navigation = body.links.map(({ href }) => href);
  // A list of pages would come before those very pages in a search. Some sites put all their text there instead.
  const isList = isIndex && body.markdown.length < MAX_CHARS_PER_ENTRY * body.links.length;
  if (isList) facts.byProduct = "member-index";
  facts.draft ||= draft;
  facts.noindex ||= noindex;
  return { file, body, facts: { ...facts, description, lang, slug } };
}

/**
 * The pages of an `llms-full.txt`, in its order. Each is at the address that it gives, if that is on the site. The
 * others are at routes of the file's own address, such as `llms-full.txt#/install`.
 */
export async function pagesOfJoinedText(
  text: string,
  file: string,
  options: ExtractOptions,
): Promise<ReadPage[]> {
  const { pagesOfFullText } = await import("./formats/llms/full-text.ts");
  const { drawMarkdown } = await import("./formats/markdown/draw.ts");
  const all = pagesOfFullText(text);
  const preamble = all.find(({ isPreamble }) => isPreamble);
  const parts = all.filter((part) => part !== preamble);
  const origins = parts.map(({ url = "" }) => (/^https?:/.test(url) ? parseUrl(url)?.origin : undefined));
  const root = new URL(options.root ?? "/", mostCommon(origins)?.value ?? NOWHERE);
  const ownPath = encodePath(file);
  const ownUrl = new URL(`./${ownPath}`, root);
  const taken = new Set<string>();
  const pages = parts.map(({ url, title, markdown }): ReadPage => {
    const drawn = drawMarkdown(markdown);
    const given = url === undefined ? undefined : parseUrl(url, ownUrl)?.href.replace(/#(?!\/).*/s, "");
    const route = `${ownPath}#/${slugify(title, { lower: true, strict: true }) || "page"}`;
    let address = given?.startsWith(root.href) ? given.slice(root.href.length) : route;
    for (let number = 2; taken.has(fileFor(address)); number++) address = `${route}-${number}`;
    taken.add(fileFor(address));
    const page = pageOfText({ ...drawn, title: drawn.title ?? title }, fileFor(address), options);
    if (hasOrigin(url ?? "")) page.facts.canonical = given;
    // Where a page's address is relative to the file, so are its links.
    else if (url !== undefined) page.facts.baseHref = hrefFrom(address, ownPath);
    return { ...page, address };
  });
  for (const [index, { address = "", facts }] of pages.entries()) {
    const next = pages[index + 1];
    facts.next = next && hrefFrom(facts.baseHref ? ownPath : address, encodePath(next.file));
    facts.siteName = preamble?.title || undefined;
  }
  return pages;
}

function hrefFrom(from: string, to: string): string {
  return `./${"../".repeat(folderOf(from).split("/").length - 1)}${to}`;
}
