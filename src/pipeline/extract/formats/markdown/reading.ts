/** What the rules share while they read one text. */
import type { Env, StateBlock } from "markdown-it";
import { ScriptReader } from "./scripts.ts";
import type { WrittenTag } from "./tag.ts";

export interface MarkdownOptions {
  isMdx?: boolean;
  /**
   * Draws the tags that are not HTML, in place of the rules for components. One that it gives nothing for is text, as
   * `<Order>` is in prose about XML.
   */
  drawTag?(tag: WrittenTag): string | undefined;
}

export interface MarkdownReading extends MarkdownOptions {
  scripts: ScriptReader;
  /** The offset at which the outermost open component ends. Up to there, an indent makes no code block. */
  componentEnd: number;
  /** The names of the components that may yet be closed. They are looked for when the first one is met. */
  closable?: Set<string>;
  footnotes: Set<string>;
}

export function newEnv(options: MarkdownOptions): Env {
  const reading: MarkdownReading = {
    ...options,
    scripts: new ScriptReader(),
    componentEnd: -1,
    footnotes: new Set(),
  };
  return { reading };
}

export function readingOf({ env }: { env: Env }): MarkdownReading {
  return env.reading as MarkdownReading;
}

/** The offset of a line's text, after its indent and the marks of the quotes and lists around it. */
export function startOf(state: StateBlock, line: number): number {
  return (state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0);
}

export function lineAt(state: StateBlock, line: number): string {
  return state.src.slice(startOf(state, line), state.eMarks[line]);
}

/** How far a line is indented in the block around it. It is negative if the line is outside that block. */
export function indentOf(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Reads the blocks from `line` on that have at least this indent. */
export function readIndented(state: StateBlock, line: number, end: number, indent: number): void {
  const outer = state.blkIndent;
  state.blkIndent += indent;
  state.level++;
  state.line = line;
  state.md.block.tokenize(state, line, end);
  state.level--;
  state.blkIndent = outer;
}

/** Adds HTML of our own making, which is written as it is. */
export function pushHtml(state: StateBlock, html: string): void {
  state.push("drawn", "", 0).content = html;
}
