import { cleanLine } from "../../plumbing/text.ts";

const MAY_NEED_ESCAPE = /[\\`*_~[\]<&|]/;
const CANDIDATES = /[\\`[\]]|\*+|_+|~+|<(?=[A-Za-z/!?]|[^\s<>@]+@|$)|&(?=#?\w+;)/g;
const ASCII_PUNCTUATION = /[!-/:-@[-`{-~]/;
const WORD_CHARACTER = /[\p{L}\p{N}]/u;
const CLOSING_UNDERSCORE = /[^ _]_+(?![\p{L}\p{N}_])/u;
const MAY_HOLD_ADDRESS = /:\/\/|www\./i;
const ADDRESS_START = /(?<=https?):(?=\/\/)|(?<=www)\./gi;

/** What else the paragraph holds, which decides whether a character could be read as markup. */
export interface Surroundings {
  /** Of `*`, `_` and `~`, those that could find a partner; and `|` in a table. */
  delimiters: string;
  inLink: boolean;
  /** Markup follows the text with no space between. */
  beforeMarkup: boolean;
}

/** The delimiters that could pair up in a paragraph with this text. */
export function pairedDelimiters(text: string): string {
  let paired = "";
  if (text.indexOf("*") !== text.lastIndexOf("*")) paired += "*";
  if (text.indexOf("~") !== text.lastIndexOf("~")) paired += "~";
  if (text.includes("_") && CLOSING_UNDERSCORE.test(text)) paired += "_";
  return paired;
}

/** Escapes what GFM would read as inline markup, and no more: agents read the Markdown as it is. */
export function escapeInline(text: string, around: Surroundings): string {
  if (!MAY_NEED_ESCAPE.test(text))
    return around.beforeMarkup && !around.inLink ? guardAddresses(text, around) : text;
  const escaped = text.replace(CANDIDATES, (found, at: number) =>
    isMarkup(found.charAt(0), text.charAt(at - 1), text.charAt(at + found.length), around)
      ? `\\${found.charAt(0)}`.repeat(found.length)
      : found,
  );
  return around.inLink ? escaped : guardAddresses(escaped, around);
}

/** `before` and `after` are empty at the ends of the text, where anything may come. */
function isMarkup(character: string, before: string, after: string, around: Surroundings): boolean {
  switch (character) {
    case "\\":
      return after === "" || ASCII_PUNCTUATION.test(after);
    case "[":
      return around.inLink;
    case "]":
      return around.inLink || after === "(";
    case "_":
      return around.delimiters.includes("_") && after !== " " && !WORD_CHARACTER.test(before);
    case "*":
    case "~":
      return around.delimiters.includes(character) && (before !== " " || after !== " ");
    default:
      return true;
  }
}

/** GFM makes a link of a bare address up to the next space, and would take escapes and markup into it. */
function guardAddresses(escaped: string, { beforeMarkup, delimiters }: Surroundings): string {
  if (!MAY_HOLD_ADDRESS.test(escaped)) return escaped;
  const words = escaped.split(" ");
  const atRisk = (word: string, at: number): boolean =>
    word.includes("\\") ||
    (word.includes("|") && delimiters.includes("|")) ||
    (beforeMarkup && at === words.length - 1);
  return words.map((word, at) => (atRisk(word, at) ? word.replace(ADDRESS_START, "\\$&") : word)).join(" ");
}

const BLOCK_START = /^(?:#{1,6}(?: |$)|>|[-+*](?: |$)|~~~|[-=:| ]+$|[*_][*_ ]{2,}$|\[[ xX]\](?: |$))/;
const NUMBERED = /^(\d{1,9})([.)](?: |$))/;
const DEFINITION = /^\[(?:[^\]\\]|\\.){0,1000}\]:/s;

/** Joins lines of inline Markdown so that none opens a heading, list, quote, rule, table or definition. */
export function paragraphOf(lines: string[]): string {
  const joined = lines.map(escapeLineStart).join("  \n");
  return joined.charCodeAt(0) === 91 && DEFINITION.test(joined) ? `\\${joined}` : joined;
}

/** Keeps one line from opening a block. A link definition may span lines, and is left to `paragraphOf`. */
export function escapeLineStart(line: string): string {
  const first = line.charCodeAt(0);
  if (first >= 48 && first <= 57) return line.replace(NUMBERED, "$1\\$2");
  return BLOCK_START.test(line) || (line.startsWith("[^") && DEFINITION.test(line)) ? `\\${line}` : line;
}

/** Keeps a heading's last `#`s from being read as its closing marks. */
export function escapeHeadingEnd(line: string): string {
  return line.endsWith("#") ? line.replace(/(^| )(#+)$/, "$1\\$2") : line;
}

/** Makes plain text safe as one line of inline Markdown: in a heading, a link's label or after other text. */
export function escapeText(text: string): string {
  const around = { delimiters: "*_~", inLink: true, beforeMarkup: false };
  const escaped = escapeInline(cleanLine(text), around);
  return escapeHeadingEnd(guardAddresses(escaped, around));
}

/** The length of the longest run of backticks in `text`. */
function longestTicks(text: string): number {
  let longest = 0;
  if (text.includes("`")) {
    for (const [run] of text.matchAll(/`+/g)) longest = Math.max(longest, run.length);
  }
  return longest;
}

export function codeSpan(text: string): string {
  const ticks = "`".repeat(longestTicks(text) + 1);
  const padded = text.startsWith("`") || text.endsWith("`") || (text.startsWith(" ") && text.endsWith(" "));
  return padded ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

export function codeFence(code: string, language: string): string {
  const fence = "`".repeat(Math.max(3, longestTicks(code) + 1));
  return `${fence}${language}\n${code}\n${fence}`;
}
