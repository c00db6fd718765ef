import { Failure } from "../failure.ts";
import { characterBoundary } from "../text.ts";
import { TOOL_SPECS } from "./specs.ts";

/** No reply to a call with default inputs is longer than this, as JSON. */
export const MAX_REPLY_CHARS = 16_000;

/** What a default read's text may take as JSON. The rest of the reply is for its other fields. */
const MAX_ESCAPED_CHARS = 13_500;

export interface TextWindow {
  text: string;
  offset: number;
  totalChars: number;
  truncated: boolean;
  nextOffset?: number;
}

/** At most `maxChars` of a text, from `offset`. It holds whole characters only, and always at least one. */
export function windowOf(
  whole: string,
  { offset, maxChars }: { offset: number; maxChars: number },
): TextWindow {
  const totalChars = whole.length;
  if (offset > totalChars) throw new Failure("input", "offsetPastEnd", { max: totalChars });
  const start = characterBoundary(whole, offset);
  let end = Math.min(start + maxChars, totalChars);
  if (maxChars === TOOL_SPECS.get_page.params.maxChars.default) {
    // Quotes, backslashes and line ends double in JSON.
    while (JSON.stringify(whole.slice(start, end)).length > MAX_ESCAPED_CHARS) end -= 500;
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
  return fitting(urls, MAX_REPLY_CHARS / 2).join(" , ");
}
