/** What GitHub's Markdown has and markdown-it does not: footnotes and the boxes of task lists. */
import type { MarkdownIt, StateBlock, StateCore, StateInline } from "markdown-it";
import { escapeHtml, link } from "../viewer/markup.ts";
import { lineAt, pushHtml, readIndented, readingOf } from "./reading.ts";

const FOOTNOTE = /^\[\^([^\s[\]]+)\]:[ \t]*/;
const FOOTNOTE_MARK = /\[\^([^\s[\]]+)\]/y;
const TASK = /^\[([ xX])\] /;

export function gfm(md: MarkdownIt): void {
  md.block.ruler.before("reference", "footnote", footnote, { alt: ["paragraph", "reference"] });
  md.inline.ruler.before("link", "footnote_mark", footnoteMark);
  md.core.ruler.before("inline", "tasks", markTasks);
}

/** A footnote stays where it is written, also if nothing refers to it. */
function footnote(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const [whole, name = ""] = FOOTNOTE.exec(lineAt(state, line)) ?? [];
  if (!whole || silent) return whole !== undefined;
  readingOf(state).footnotes.add(name);
  pushHtml(state, `<div id="fn-${escapeHtml(name)}">`);
  const first = state.tokens.length;
  // The rest of the line is read as if it were indented like the lines that go on with it.
  state.bMarks[line] = (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0) + whole.length;
  state.tShift[line] = 0;
  state.sCount[line] = state.blkIndent + 4;
  readIndented(state, line, end, 4);
  const text = state.tokens.slice(first).find(({ type }) => type === "inline");
  if (text) text.content = `\\[${name}\\] ${text.content}`;
  pushHtml(state, "</div>");
  return true;
}

function footnoteMark(state: StateInline, silent: boolean): boolean {
  FOOTNOTE_MARK.lastIndex = state.pos;
  const [whole, name = ""] = FOOTNOTE_MARK.exec(state.src) ?? [];
  if (!whole || !readingOf(state).footnotes.has(name)) return false;
  if (!silent) state.push("drawn", "", 0).content = link(`#fn-${name}`, `[${escapeHtml(name)}]`);
  state.pos += whole.length;
  return true;
}

function markTasks({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "inline" || tokens[index - 2]?.type !== "list_item_open") continue;
    token.content = token.content.replace(
      TASK,
      (_, mark) => `<input type="checkbox"${mark === " " ? "" : " checked"}> `,
    );
  }
}
