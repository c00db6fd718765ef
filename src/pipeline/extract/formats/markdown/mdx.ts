/**
 * The rules for tags, and for what else MDX adds. Components and their imports are read in plain Markdown too, as
 * many generators take them in `.md` files. Expressions and other code need a file to be MDX.
 */
import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { indentOf, lineAt, type MarkdownReading, readIndented, readingOf, startOf } from "./reading.ts";
import { isComponent, tagAt, type WrittenTag } from "./tag.ts";

const FENCE = /^(`{3,}(?!.*`)|~{3,})(.*)/;
const MODULE_CODE = /^(?:import|export)[\s{*]/;
const COMPONENT_IMPORT = /^import (?:\{ ?)?[A-Z].* from ["']/;

/** Thrown where MDX has a brace that opens no expression. */
export class NotMdx extends Error {}

export function mdx(md: MarkdownIt): void {
  const alt = ["paragraph", "reference", "blockquote"];
  md.block.ruler.before("table", "free_fence", freeFence, { alt });
  md.block.ruler.before("table", "free_indent", freeIndent);
  md.block.ruler.before("html_block", "tag_line", tagLine, { alt });
  md.block.ruler.before("html_block", "module_code", moduleCode);
  md.inline.ruler.before("html_inline", "tag", inlineTag);
  md.inline.ruler.push("expression", inlineExpression);
}

/** In MDX and inside a component, authors indent as they like, and an indent means nothing. */
function isFreelyIndented(state: StateBlock, line: number): boolean {
  const { isMdx, componentEnd } = readingOf(state);
  return isMdx || startOf(state, line) <= componentEnd;
}

function freeIndent(state: StateBlock, line: number, end: number): boolean {
  const indent = indentOf(state, line);
  if (indent < 2 || !isFreelyIndented(state, line)) return false;
  readIndented(state, line, end, indent);
  return true;
}

/** A fence whose lines may have any indent. */
function freeFence(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const [, mark, info = ""] = (isFreelyIndented(state, line) && FENCE.exec(lineAt(state, line))) || [];
  if (!mark || silent) return mark !== undefined;
  const closes = (text: string): boolean => text.startsWith(mark) && /^[`~]+\s*$/.test(text);
  let last = line + 1;
  while (last < end && !closes(lineAt(state, last))) last++;
  const content = state.getLines(line + 1, last, state.sCount[line] ?? 0, true);
  Object.assign(state.push("fence", "code", 0), { info, content });
  state.line = Math.min(last + 1, end);
  return true;
}

/** Lines with nothing but tags and expressions. Unlike after a line of HTML, what follows them is Markdown. */
function tagLine(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const { src } = state;
  const reading = readingOf(state);
  const start = startOf(state, line);
  if (src[start] !== "<" && src[start] !== "{") return false;
  const pieces: (WrittenTag | string)[] = [];
  let at = start;
  while (at < src.length && src[at] !== "\n") {
    const tag = src[at] === "<" ? tagAt(src, at, reading.scripts) : undefined;
    const expression = src[at] === "{" && reading.isMdx ? reading.scripts.expressionAt(src, at) : undefined;
    if (tag && (at > start || isFreelyIndented(state, line) || opensComponent(tag, src, at, reading))) {
      pieces.push({ ...tag, isBlock: true });
      at += tag.source.length;
    } else if (expression) {
      pieces.push(expression.value ?? "");
      at = expression.end;
    } else if (src[at] === " " || src[at] === "\t") at++;
    else return false;
  }
  if (silent) return true;
  for (const piece of pieces) {
    if (typeof piece === "string") state.push("text", "", 0).content = piece;
    else state.push("html_block", "", 0).meta = { tag: piece };
  }
  state.line = lineAfter(state, line, end, at);
  return true;
}

/** Whether a tag in plain Markdown is a whole component or starts one. If it starts one, its end is noted. */
function opensComponent(tag: WrittenTag, src: string, start: number, reading: MarkdownReading): boolean {
  const { name, kind } = tag;
  if (reading.drawTag || !isComponent(name) || kind === "end") return false;
  if (kind === "empty") return true;
  reading.closable ??= new Set(src.match(/(?<=<\/)[\w.-]+/g));
  if (!reading.closable.has(name)) return false;
  const sameName = new RegExp(`<(/?)${name}(?=[\\s>])`, "g");
  sameName.lastIndex = start;
  let depth = 0;
  for (const { index, 1: slash } of src.matchAll(sameName)) {
    depth += slash ? -1 : 1;
    if (depth > 0) continue;
    reading.componentEnd = index;
    return true;
  }
  reading.closable.delete(name);
  return false;
}

function moduleCode(state: StateBlock, line: number, end: number): boolean {
  const { isMdx, scripts } = readingOf(state);
  if (state.level > 0 || !(isMdx ? MODULE_CODE : COMPONENT_IMPORT).test(lineAt(state, line))) return false;
  const codeEnd = scripts.endOfModuleCode(state.src, startOf(state, line));
  if (codeEnd !== undefined) state.line = lineAfter(state, line, end, codeEnd);
  return codeEnd !== undefined;
}

/** The line after the one that holds `offset`. */
function lineAfter(state: StateBlock, from: number, end: number, offset: number): number {
  let line = from;
  while (line < end - 1 && (state.eMarks[line] ?? offset) < offset) line++;
  return line + 1;
}

function inlineTag(state: StateInline, silent: boolean): boolean {
  const { src, pos } = state;
  const tag = src[pos] === "<" && tagAt(src, pos, readingOf(state).scripts);
  if (!tag || pos + tag.source.length > state.posMax) return false;
  state.pos += tag.source.length;
  if (silent) return true;
  tag.isBlock = fillsLine(tag, src, pos);
  Object.assign(state.push("html_inline", "", 0), { content: tag.source, meta: { tag } });
  // A URL inside a link is not made a link again.
  if (tag.name === "a" && tag.kind !== "empty") state.linkLevel += tag.kind === "start" ? 1 : -1;
  return true;
}

/** Whether an element starts a line, and no text follows it there. */
function fillsLine({ name, kind, source }: WrittenTag, src: string, start: number): boolean {
  let before = start;
  while (src[before - 1] === " " || src[before - 1] === "\t") before--;
  if (before > 0 && src[before - 1] !== "\n") return false;
  const lineEnd = src.indexOf("\n", start + source.length);
  const rest = src.slice(start + source.length, lineEnd < 0 ? undefined : lineEnd).trim();
  return kind === "empty" ? rest === "" : rest.endsWith(`</${name}>`) || !rest.includes(`</${name}>`);
}

function inlineExpression(state: StateInline, silent: boolean): boolean {
  const { isMdx, scripts } = readingOf(state);
  if (state.src[state.pos] !== "{" || !isMdx) return false;
  const expression = scripts.expressionAt(state.src, state.pos);
  if (!expression) throw new NotMdx();
  if (!silent) state.pending += expression.value ?? "";
  state.pos = expression.end;
  return true;
}
