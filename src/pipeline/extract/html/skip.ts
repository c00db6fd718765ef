import { TOKEN_TAG as TOKEN } from "../themes/values.ts";
import type { Node } from "./node.ts";

/** Shorter menus are parsed: that costs little, and a pager among them tells which page is next. */
const WORTH_SKIPPING = 2000;

/** Markup that could hide an end tag from a plain search, close the menu early, be the page's content, or say something of it. */
const NEEDS_PARSING =
  /<(?:script|style|textarea|template|xmp|iframe|plaintext|main|article|h1|pre|\/?t[dhr])\b|role=["']?main|data-(?:sitehand|pagefind)-(?!ignore)/i;

const BOUNDS: Record<string, RegExp> = {
  nav: /<(?:\/?nav[\s>/]|!--)/gi,
  div: /<(?:\/?div[\s>/]|!--)/gi,
};

/**
 * Where the end tag of a long menu is, if `node` opens one at `start` and its end is beyond doubt; else -1.
 * Menus are most of the markup of a large site, and a search for the end tag is far quicker than parsing.
 */
export function endOfMenu(node: Node, source: string, start: number): number {
  const isMenu = node.name === "nav" || (node.name === "div" && node.attribute("role") === "navigation");
  const bounds = isMenu ? BOUNDS[node.name] : undefined;
  if (!bounds) return -1;
  bounds.lastIndex = start;
  let depth = 1;
  for (let match = bounds.exec(source); match; match = bounds.exec(source)) {
    if (match[0][1] === "!") {
      const close = source.indexOf("-->", match.index + 2);
      if (close < 0) break;
      bounds.lastIndex = close;
    } else depth += match[0][1] === "/" ? -1 : 1;
    if (depth === 0) return match.index;
  }
  return source.length;
}

export function canSkip(source: string, start: number, end: number): boolean {
  return (
    end - start >= WORTH_SKIPPING && end < source.length && !NEEDS_PARSING.test(source.slice(start, end))
  );
}

/** Text that does not end in half a character reference, which the text after the next tag could complete. */
const WORDS = "[^<]*(?=<)(?<!&#?\\w*)";
const TOKENS = new RegExp(`(?:${TOKEN}(?:${TOKEN}${WORDS}</span>|${WORDS})</span>${WORDS}){1,500}`, "y");

/** The tokens, and the text between them, that stand in a row from `start`. They are half of a manual's markup. */
export function tokensAt(source: string, start: number): string {
  TOKENS.lastIndex = start;
  return TOKENS.test(source) ? source.slice(start, TOKENS.lastIndex) : "";
}
