/** Reads a PDF. Its sections come from its outline, else from its pages, and each page has the id `page=N`. */
import { addToList } from "../../../plumbing/collections.ts";
import type { DrawnText } from "../text/types.ts";
import { escapeHtml, heading } from "../viewer/markup.ts";
import { BlockWriter } from "./blocks.ts";
import { readContent } from "./content.ts";
import { lineText } from "./lines.ts";
import { headingsOf, LARGE, type PdfHeading, withPrintedHeadings } from "./outline.ts";
import { runningHeads } from "./running-heads.ts";
import type { PdfBookmark, PdfContent, PdfLine } from "./types.ts";
import { Typesetting } from "./typesetting.ts";

/** What programs put in a PDF's title when its author gave none. */
const NO_TITLE = /^(?:untitled\b.*|unknown|about:blank|microsoft \w+ - .*|\S*\.[a-z]{3,4})$/i;

/** A longer section goes on under a new heading, so that a result's URL is near its text. */
const MAX_PAGES_PER_SECTION = 3;

/** `name` is the title of a PDF that has none. Throws for one that is scanned, encrypted or broken. */
export async function drawPdf(bytes: Uint8Array, name: string): Promise<DrawnText> {
  const content = await readContent(bytes);
  const typesetting = new Typesetting(content.pages.flat());
  const heads = runningHeads(content.pages, typesetting.textSize);
  const pages = content.pages.map((lines) => lines.filter((line) => !heads.has(line)));
  checkHasText(pages.flat(), content);
  const title = content.title.replace(NO_TITLE, "") || printedTitle(pages[0] ?? [], typesetting) || name;
  const writer = new BlockWriter(typesetting, pages);
  writer.addHtml(heading(1, escapeHtml(title)));
  for (const [index, headings] of headingsByPage(pages, content.outline, typesetting).entries()) {
    const page = index + 1;
    writePage(writer, page, pages[index] ?? [], headings);
    if (content.picturePages.has(page)) writer.addHtml(`<p><i>(Page ${page} is a picture.)</i></p>\n`);
  }
  const { subject, lang } = content;
  return { html: writer.finish(), title, description: subject || undefined, lang: lang || undefined };
}

function headingsByPage(
  pages: PdfLine[][],
  outline: PdfBookmark[],
  { textSize }: Typesetting,
): PdfHeading[][] {
  const bookmarks = new Map<number, PdfBookmark[]>();
  for (const bookmark of outline) addToList(bookmarks, bookmark.page, bookmark);
  let section: PdfHeading | undefined;
  let lastHeaded = 0;
  return pages.map((lines, index) => {
    const page = index + 1;
    const own = bookmarks.get(page);
    const atTop = (text: string, depth: number): PdfHeading[] =>
      lines.length > 0 ? [{ text, depth, start: 0, end: 0 }] : [];
    const listed = own ? headingsOf(own, lines) : outline.length === 0 ? atTop(`Page ${page}`, 0) : [];
    // The large lines of the first page are the document's title and authors.
    let headings = page === 1 ? listed : withPrintedHeadings(listed, lines, textSize, section?.depth);
    if (headings.length === 0 && section && page - lastHeaded >= MAX_PAGES_PER_SECTION)
      headings = atTop(`${section.text}, page ${page}`, section.depth + 1);
    section = listed.at(-1) ?? section;
    if (headings.length > 0) lastHeaded = page;
    return headings;
  });
}

function checkHasText(lines: PdfLine[], { picturePages }: PdfContent): void {
  const text = lines.map(lineText).join("");
  if (!text && picturePages.size > 0)
    throw new Error("It is scanned: its pages are pictures with no text. Run it through OCR first.");
  if (!text) throw new Error("It has no text.");
  if (text.replace(/[^\p{Co}\p{Cc}\ufffd]+/gu, "").length * 2 > text.length)
    throw new Error("Its fonts do not say which letters they draw. Run it through OCR first.");
}

/** The first lines in the largest letters of the first page, if those are larger than the text's. */
function printedTitle(lines: PdfLine[], { textSize }: Typesetting): string | undefined {
  const largest = lines.reduce((most, { size }) => Math.max(most, size), 0);
  const from = lines.slice(lines.findIndex(({ size }) => size === largest));
  const count = from.findIndex(({ size }) => size < largest);
  const title = from.slice(0, count < 0 ? undefined : count).map(lineText);
  return largest > LARGE * textSize && title.length <= 3 ? title.join(" ") : undefined;
}

/**
 * The page's id goes to its first heading, or with none to its first line. Its further headings have no id, and so
 * they are found under that of the first.
 */
function writePage(writer: BlockWriter, page: number, lines: PdfLine[], headings: PdfHeading[]): void {
  const id = `page=${page}`;
  let done = 0;
  for (const [index, { text, depth, start, end }] of headings.entries()) {
    for (const line of lines.slice(done, start)) writer.addLine(line);
    writer.addHtml(heading(depth + 2, escapeHtml(text), index === 0 ? [id] : []));
    done = Math.max(done, end);
  }
  for (const [index, line] of lines.slice(done).entries())
    writer.addLine(line, index === 0 && headings.length === 0 ? id : undefined);
}
