/** TeX between dollar signs is no Markdown: its backslashes, stars and underscores stay as they are written. */
import type { MarkdownIt, StateBlock, StateInline } from "markdown-it";
import { escapeHtml } from "../viewer/markup.ts";
import { indentOf, lineAt, pushHtml } from "./reading.ts";

/**
 * Prices and shell variables have dollar signs too. So a formula has no space just inside its marks, no letter or digit
 * just outside them, and no code or link between them.
 */
const FORMULA =
  /\$\$([^$`]+)\$\$|\$`([^`]+)`\$|(?<!\w)\$(?![\s(])((?:[^$`\\\]]|\\[^$`]|\](?!\())+)(?<!\s)\$(?!\w)/y;

export function math(md: MarkdownIt): void {
  md.block.ruler.before("fence", "math_block", mathBlock, { alt: ["paragraph", "reference", "blockquote"] });
  md.inline.ruler.after("escape", "math_inline", inlineMath);
}

function mathBlock(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const first = lineAt(state, line);
  if (!first.startsWith("$$") || first.includes("$$", 2)) return false;
  const lines = [first.slice(2)];
  for (let next = line + 1; next < end && !state.isEmpty(next) && indentOf(state, next) >= 0; next++) {
    const [tex = "", after, ...more] = lineAt(state, next).split("$$");
    lines.push(tex);
    if (after === undefined) continue;
    if (after.trim() || more.length > 0) return false;
    if (silent) return true;
    pushHtml(state, `<p>${formula(lines.join("\n"), true)}</p>\n`);
    state.line = next + 1;
    return true;
  }
  return false;
}

function inlineMath(state: StateInline, silent: boolean): boolean {
  if (state.src[state.pos] !== "$") return false;
  FORMULA.lastIndex = state.pos;
  const [whole, display, ...inline] = FORMULA.exec(state.src) ?? [];
  if (!whole || FORMULA.lastIndex > state.posMax) return false;
  if (!silent) {
    const tex = display ?? inline.join("");
    Object.assign(state.push("drawn", "", 0), { content: formula(tex, display !== undefined), info: tex });
  }
  state.pos += whole.length;
  return true;
}

function formula(tex: string, isDisplay: boolean): string {
  return `<math${isDisplay ? ' display="block"' : ""} alttext="${escapeHtml(tex)}"></math>`;
}
