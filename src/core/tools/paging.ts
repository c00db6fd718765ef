import { Failure } from "../failure.ts";
import { characterBoundary } from "../text.ts";
import { TOOL_SPECS } from "./specs.ts";

/**
 * No reply to a call with default inputs is longer than this, as JSON. VS Code puts a result of over 8,192 characters
 * into a file, of which its agent then sees a small part.
 */
export const MAX_REPLY_CHARS = 8000;

/** What a handler may fill. The rest is for what a server adds, such as the site's name or a mirror's state. */
export const REPLY_ROOM = MAX_REPLY_CHARS - 600;

/** What the fields of a `TextWindow` take as JSON, apart from the text itself. */
const WINDOW_CHARS = 120;

export interface TextWindow {
  text: string;
  offset: number;
  totalChars: number;
  truncated: boolean;
  nextOffset?: number;
}

/**
 * At most `maxChars` of a text, from `offset`. It holds whole characters only, and always at least one. With the
 * default `maxChars` it also fits in a reply that has the fields of `beside`.
 */
export function windowOf(
  whole: string,
  { offset, maxChars }: { offset: number; maxChars: number },
  beside: object,
): TextWindow {
  const totalChars = whole.length;
  if (offset > totalChars) throw new Failure("input", "offsetPastEnd", { max: totalChars });
  const start = characterBoundary(whole, offset);
  let end = Math.min(start + maxChars, totalChars);
  if (maxChars === TOOL_SPECS.get_page.params.maxChars.default) {
    const room = Math.max(REPLY_ROOM / 8, REPLY_ROOM - WINDOW_CHARS - JSON.stringify(beside).length);
    // Quotes, backslashes and line ends double in JSON.
    const excess = (): number => JSON.stringify(whole.slice(start, end)).length - room;
    while (excess() > 0) end -= Math.ceil(excess() / 2);
  }
  end = characterBoundary(whole, end);
  if (end === start && start < totalChars) end += 2;
  const truncated = end < totalChars;
  return {
    text: whole.slice(start, end),
    offset: start,
    totalChars,
    truncated,
    nextOffset: truncated ? end : undefined,
  };
}

/** The longest start of `items` that takes at most `maxChars` as JSON. */
export function fitting<T>(items: T[], maxChars: number): T[] {
  let used = 2;
  const firstOver = items.findIndex((item) => {
    used += JSON.stringify(item).length + 1;
    return used > maxChars;
  });
  return firstOver < 0 ? items : items.slice(0, firstOver);
}

/** The URLs that a message offers in place of a missing one, as far as they fit in a reply. */
export function offeredUrls(urls: string[]): string {
  return fitting(urls, REPLY_ROOM - 1000).join(" , ");
}
