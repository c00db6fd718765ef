import type { Block } from "./blocks.ts";

/** An escape, a code span, the two ends of a link or an image, a line break in a cell, or a mark of emphasis. */
const MARKUP = /\\([!-/:-@[-`{-~])|(`+)(.+?)(?<!`)\2(?!`)|!?\[|\]\([^)\s]*\)|<br>|\*+|~~/g;

/** What a reader sees of a block when the Markdown is rendered. */
export function shownTextOf({ kind, lines }: Block): string {
  const markdown = lines.join(kind === "code" ? "\n" : " ");
  if (kind === "code") return markdown;
  // In a table a bar is escaped everywhere, also in code.
  return withoutMarkup(kind === "row" ? markdown.replaceAll("\\|", "|") : markdown.replace(/^#+ /, ""));
}

function withoutMarkup(markdown: string): string {
  const pieces: string[] = [];
  const openBrackets: number[] = [];
  let copied = 0;
  for (const { 0: markup, 1: escaped, 3: code, index } of markdown.matchAll(MARKUP)) {
    pieces.push(markdown.slice(copied, index));
    copied = index + markup.length;
    if (escaped ?? code) pieces.push(escaped ?? code?.replace(/^ (.+) $/, "$1") ?? "");
    // A bracket is text until the end of a link shows that it was its start.
    else if (markup.endsWith("[")) openBrackets.push(pieces.push(markup) - 1);
    else if (markup.startsWith("]")) pieces[openBrackets.pop() ?? pieces.length] = "";
    else if (markup === "<br>") pieces.push(" ");
    // The writer leaves a mark unescaped if it has no partner, or stands between spaces.
    else if (markdown.indexOf(markup) === markdown.lastIndexOf(markup) && !markup.startsWith("**"))
      pieces.push(markup);
    else if (markdown[index - 1] === " " && markdown[copied] === " ") pieces.push(markup);
  }
  return pieces.join("") + markdown.slice(copied);
}
