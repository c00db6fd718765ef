/** Notes and warnings, in the three ways that generators write them. Each becomes a quote that starts with its kind. */
import type { MarkdownIt, StateBlock, StateCore } from "markdown-it";
import { noteLabel } from "./components.ts";
import { indentOf, lineAt, pushHtml, readIndented } from "./reading.ts";
import type { WrittenTag } from "./tag.ts";
import { COLONS } from "./tags.ts";

/** `:::tip`, `::: tip Title`, `:::tip[Title]{icon="x"}` or `:::{tip}`. With no kind, it ends a note. */
const COLON_LINE = /^:{3,}\s*(?:\{?\.?([a-z][\w-]*)\}?(?![\w.-])(.*))?$/i;
/** MkDocs' `!!! tip "Title"`, its `???` that can be folded, and its tabs. What they hold is indented. */
const INDENTING_LINE = /^(?:(?:!!!|\?\?\?\+?) +([a-z][\w-]*)(?: [\w -]*)?|===[+!]? +(?="))(?:"(.*)")?$/i;
const ALERT = /^\[!(\w+)(?:\|[^\]\n]*)?\][+-]?\s*/;
/** Kinds of `:::` blocks that only arrange what they hold. */
const LAYOUT = /^(?:code-?(?:group|tabs).*|tabs?(?:-.*)?|details|raw|v-pre|steps|columns?|grid.*|center)$/i;

export function notes(md: MarkdownIt): void {
  const alt = ["paragraph", "reference", "blockquote"];
  md.block.ruler.before("fence", "colon_note", colonNote, { alt });
  md.block.ruler.before("fence", "indented_note", indentedNote, { alt });
  md.core.ruler.before("inline", "alerts", labelAlerts);
}

/** The lines become tags, so that one which is never closed does no harm. */
function colonNote(state: StateBlock, line: number, _end: number, silent: boolean): boolean {
  const [whole, kind, rest = ""] = COLON_LINE.exec(lineAt(state, line)) ?? [];
  if (!whole || silent) return whole !== undefined;
  const isNote = kind !== undefined && !LAYOUT.test(kind);
  const source = isNote ? "blockquote" : "div";
  const tag: WrittenTag = { name: COLONS, kind: kind ? "start" : "end", attributes: new Map(), source };
  state.push("html_block", "", 0).meta = { tag };
  const title =
    /^\[(.*)\]/.exec(rest)?.[1] ?? /\btitle="([^"]*)"/.exec(rest)?.[1] ?? rest.replace(/^\s*\{.*\}/, "");
  pushTitle(state, isNote ? kind : undefined, title.trim());
  state.line = line + 1;
  return true;
}

function indentedNote(state: StateBlock, line: number, end: number, silent: boolean): boolean {
  const [whole, kind, title = ""] = INDENTING_LINE.exec(lineAt(state, line).trimEnd()) ?? [];
  if (!whole || silent) return whole !== undefined;
  pushHtml(state, kind ? "<blockquote>" : "<div>");
  pushTitle(state, kind, title);
  const next = state.skipEmptyLines(line + 1);
  readIndented(state, line + 1, end, Math.min(4, Math.max(1, next < end ? indentOf(state, next) : 0)));
  pushHtml(state, kind ? "</blockquote>" : "</div>");
  return true;
}

function pushTitle(state: StateBlock, kind: string | undefined, title: string): void {
  if (!kind && !title) return;
  const label = kind && kind.toLowerCase() !== title.toLowerCase() ? noteLabel(kind) : "";
  pushHtml(state, `<p><b>${label}${label && title && ": "}`);
  Object.assign(state.push("inline", "", 0), { content: title, children: [] });
  pushHtml(state, "</b></p>");
}

/** GitHub's `> [!NOTE]` is a quote already. */
function labelAlerts({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "inline" || tokens[index - 2]?.type !== "blockquote_open") continue;
    token.content = token.content.replace(ALERT, (_, kind: string) => `**${noteLabel(kind)}:** `);
  }
}
