/**
 * The one Markdown parser. Reading has two steps, so that a format with syntax of its own, such as Docsify, can change
 * the tokens between them.
 */
import markdownIt, { type StateBlock, type Token } from "markdown-it";
import { codeBlock, escapeHtml, paragraph } from "../viewer/markup.ts";
import { gfm } from "./gfm.ts";
import { headings } from "./headings.ts";
import { math } from "./math.ts";
import { mdx, NotMdx } from "./mdx.ts";
import { notes } from "./notes.ts";
import { type MarkdownOptions, newEnv, readingOf } from "./reading.ts";
import { drawTags } from "./tags.ts";

const MAX_DEPTH = 200;
/** `title="a.js"`, VitePress's `[a.js]`, or in Mintlify's way the words before any setting. */
const CODE_TITLE = /\b(?:title|filename|file|label|tab)=(?:"([^"]*)"|'([^']*)'|([^\s{}]+))|\s\[([^\][]+)\]/;
const BARE_CODE_TITLE =
  /^\S+((?: +(?!(?:showLineNumbers|lines|wrap|expandable|twoslash|copy|npm2yarn)\b)[\w.@][^\s="{]*(?=\s|$))+)/;

// markdown-it drops what lies deeper than `maxNesting`, so such a text is refused a little before that.
const md = markdownIt({ html: true, linkify: true, maxNesting: MAX_DEPTH + 10 });
md.block.ruler.before("table", "depth", refuseIfTooDeep);
md.use(mdx).use(notes).use(math).use(gfm).use(headings);
md.core.ruler.push("tags", (state) => drawTags(state.tokens, readingOf(state)));
md.core.ruler.push("code_titles", ({ tokens, env }) => {
  for (const token of tokens)
    if (token.type === "fence") token.markup = codeTitle(token.info, readingOf({ env }));
});
// Only a URL with a scheme becomes a link, as `README.md` and `setup.py` look like hosts. Addresses stay as written.
md.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add("//", null);
md.normalizeLink = md.normalizeLinkText = (url) => url;
md.renderer.rules.drawn = (tokens, index) => tokens[index]?.content ?? "";
md.renderer.rules.fence = (tokens, index) => {
  const { content, info, markup: title } = tokens[index] as Token;
  return paragraph(escapeHtml(title)) + codeBlock(content, info.trim().replace(/^\{\s*\.?/, ""));
};

/** MDX that does not parse is read as Markdown. */
export function parseMarkdown(text: string, options: MarkdownOptions = {}): Token[] {
  try {
    return md.parse(text, newEnv(options));
  } catch (error) {
    if (error instanceof NotMdx) return md.parse(text, newEnv({ ...options, isMdx: false }));
    throw error;
  }
}

export function htmlOf(tokens: Token[]): string {
  return md.renderer.render(tokens, md.options);
}

/** Lets `draw` write each heading, from its level, its content as HTML, and its content as it is written. */
export function redrawHeadings(
  tokens: Token[],
  draw: (level: number, html: string, source: string) => string,
): void {
  for (const [index, open] of tokens.entries()) {
    if (open.type !== "heading_open") continue;
    const [inline, close] = tokens.slice(index + 1, index + 3) as [Token, Token];
    replaceToken(inline, draw(Number(open.tag[1]), htmlOf([inline]), inline.content));
    replaceToken(open, "");
    replaceToken(close, "");
  }
}

/** Has `html` written in the place of a token. */
export function replaceToken(token: Token, html: string): void {
  Object.assign(token, { type: "drawn", content: html, children: null });
}

function refuseIfTooDeep(state: StateBlock): boolean {
  if (state.level > MAX_DEPTH)
    throw new Error(`Its lists and quotes are nested more than ${MAX_DEPTH / 2} deep.`);
  return false;
}

function codeTitle(info: string, { isMdx }: MarkdownOptions): string {
  const match = CODE_TITLE.exec(info) ?? (isMdx ? BARE_CODE_TITLE.exec(info.trim()) : undefined);
  return match?.slice(1).join("").trim() ?? "";
}
