/**
 * Decides what each tag in a text is. One that nothing closes is most often a placeholder, as in `Bearer <token>` or
 * `Promise<void>`. It stays text, and so it cannot take in the text after it either.
 */
import type { Token } from "markdown-it";
import { addToList } from "../../../plumbing/collections.ts";
import { escapeHtml } from "../viewer/markup.ts";
import { drawComponent } from "./components.ts";
import type { MarkdownReading } from "./reading.ts";
import { isComponent, isElement, tagAt, type WrittenTag } from "./tag.ts";

const VOID = new Set("area br col embed hr img input link meta source track wbr".split(" "));
const NEEDS_NO_END = new Set("br hr wbr p li dt dd td th tr thead tbody".split(" "));
/** These would end or replace the page that the text is put in. */
const PAGE_PARTS = new Set(["html", "head", "body", "main"]);
/** The name of the tags that stand for the `:::` lines around a note. */
export const COLONS = ":::";

/** Writes the HTML of every tag into its token. */
export function drawTags(tokens: Token[], reading: MarkdownReading): void {
  const pieces = new Map<Token, (string | WrittenTag)[]>();
  for (const block of tokens) {
    for (const token of block.children ?? [block]) {
      if (!token.type.startsWith("html_")) continue;
      pieces.set(token, token.meta ? [token.meta.tag as WrittenTag] : piecesOf(token.content, reading));
    }
  }
  const tags = [...pieces.values()].flat().filter((piece) => typeof piece !== "string");
  const ends = endsOf(tags);
  /** The end of the drawing or formula that we are in. Its elements are not HTML's. */
  let foreignEnd: WrittenTag | undefined;
  for (const tag of tags) {
    const end = ends.get(tag);
    if (foreignEnd) tag.html ??= tag.kind === "end" ? `</${tag.name}>` : startTag(tag);
    else if (tag.html === undefined) {
      const [html, endHtml] = draw(tag, end !== undefined, reading);
      tag.html = html;
      if (end) end.html = endHtml ?? escapeHtml(end.source);
      if (tag.name === "svg" || tag.name === "math") foreignEnd = end;
    }
    if (tag === foreignEnd) foreignEnd = undefined;
  }
  for (const [token, each] of pieces)
    token.content = each.map((piece) => (typeof piece === "string" ? piece : piece.html)).join("");
}

/** Cuts raw HTML into its tags and the text between them. Comments go. */
function piecesOf(html: string, { scripts }: MarkdownReading): (string | WrittenTag)[] {
  const pieces: (string | WrittenTag)[] = [];
  let done = 0;
  let hasCommentEnd = true;
  for (let at = html.indexOf("<"); at >= 0; at = html.indexOf("<", done)) {
    pieces.push(html.slice(done, at));
    const commentEnd: number | undefined =
      hasCommentEnd && html.startsWith("<!--", at) ? html.indexOf("-->", at) : undefined;
    hasCommentEnd &&= commentEnd !== -1;
    if (commentEnd !== undefined && hasCommentEnd) done = commentEnd + "-->".length;
    else {
      const tag = tagAt(html, at, scripts);
      pieces.push(tag ?? "&lt;");
      done = at + (tag?.source.length ?? 1);
    }
  }
  return [...pieces, html.slice(done)];
}

/** The end tag of each start tag that has one. */
function endsOf(tags: WrittenTag[]): Map<WrittenTag, WrittenTag> {
  const ends = new Map<WrittenTag, WrittenTag>();
  const open = new Map<string, WrittenTag[]>();
  for (const tag of tags) {
    if (tag.kind === "start") addToList(open, tag.name, tag);
    const start = tag.kind === "end" && open.get(tag.name)?.pop();
    if (start) ends.set(start, tag);
  }
  return ends;
}

/** The HTML of a tag and of its end tag. If there is none for the end tag, that is text. */
function draw(tag: WrittenTag, isClosed: boolean, reading: MarkdownReading): [string, string?] {
  const { name, kind, attributes, source } = tag;
  const isWhole = isClosed || kind === "empty";
  const enclosed = (start: string, end: string): [string, string?] =>
    isClosed ? [start, end] : [start + end];
  if (name === COLONS) return isClosed ? [`<${source}>`, `</${source}>`] : [""];
  if (isElement(name)) {
    if (kind === "end") return [name === "br" ? "<br>" : ""];
    const hasValue = [...attributes.values()].some((value) => value !== true);
    if (!isWhole && !hasValue && !NEEDS_NO_END.has(name)) return [escapeHtml(source)];
    if (PAGE_PARTS.has(name)) return enclosed("<div>", "</div>");
    if (VOID.has(name) || (!isWhole && NEEDS_NO_END.has(name))) return [startTag(tag), ""];
    return enclosed(startTag(tag), `</${name}>`);
  }
  const drawn = isWhole ? reading.drawTag?.(tag) : undefined;
  if (drawn !== undefined) return [drawn, ""];
  const mayBeComponent = reading.isMdx || (isComponent(name) && !reading.drawTag);
  return isWhole && mayBeComponent ? enclosed(...drawComponent(tag)) : [escapeHtml(source)];
}

function startTag({ name, attributes, kind }: WrittenTag): string {
  const written = [...attributes].map(
    ([key, value]) => ` ${key}="${value === true ? "" : escapeHtml(value)}"`,
  );
  return `<${name}${written.join("")}${kind === "empty" && !isElement(name) ? "/" : ""}>`;
}
