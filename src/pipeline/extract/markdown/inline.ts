import { DESTINATION } from "../../model/page.ts";
import { codeSpan, escapeInline, pairedDelimiters } from "./escape.ts";

/** A link while its text is being gathered. */
export interface OpenLink {
  href: string;
  /** Set once written, so that a link around several blocks is written around the first alone. */
  written: boolean;
}

/** A stretch of a line with one kind and one style. Emphasis holds links, never the other way round. */
export interface Run {
  /** `literal` is written as it is. */
  kind: "text" | "code" | "literal" | "image";
  text: string;
  /** The delimiter, or "". */
  emphasis: string;
  link: OpenLink | undefined;
  /** Of an image. */
  source: string;
}

export type OnDestination = (href: string, text: string) => void;

/** One line of runs as Markdown. */
export function renderRuns(line: Run[], delimiters: string, onDestination: OnDestination): string {
  const runs = line.length > 1 || line[0]?.emphasis ? settle(line) : line;
  let markdown = "";
  let label = "";
  let previous: Run | undefined;
  let at = 0;
  for (const run of runs) {
    at++;
    const next = at < runs.length ? runs[at] : undefined;
    if (run.emphasis !== previous?.emphasis) markdown += run.emphasis;
    if (run.link && run.link !== previous?.link) {
      markdown += "[";
      label = "";
    }
    markdown += renderRun(run, next, delimiters);
    if (run.kind === "image") onDestination(run.source, "");
    if (run.link) {
      label += run.text;
      if (run.link !== next?.link) {
        markdown += `](${DESTINATION})`;
        run.link.written = true;
        onDestination(run.link.href, label.trim());
      }
    }
    if (run.emphasis !== next?.emphasis) markdown += run.emphasis;
    previous = run;
  }
  return markdown;
}

/** The delimiters that text in these lines must escape. */
export function delimitersIn(lines: Run[][]): string {
  let text = "";
  for (const line of lines) {
    for (const run of line) {
      // Twice, as an emphasis has two ends; the dot stands for the markup between runs.
      text += `${run.emphasis}${run.emphasis}.${run.text}`;
    }
  }
  return pairedDelimiters(text);
}

function renderRun(run: Run, next: Run | undefined, delimiters: string): string {
  if (run.kind === "code") return codeSpan(run.text);
  if (run.kind === "literal") return run.text;
  const isImage = run.kind === "image";
  const inLink = isImage || run.link !== undefined;
  const text = escapeInline(run.text, {
    delimiters,
    inLink,
    beforeMarkup: Boolean(next || run.emphasis) && !run.text.endsWith(" "),
  });
  if (isImage) return `![${text}](${DESTINATION})`;
  return next?.link && next.link !== run.link && text.endsWith("!") ? `${text.slice(0, -1)}\\!` : text;
}

/** Drops each emphasis whose delimiters GFM would show as text, then joins the runs that became alike. */
function settle(runs: Run[]): Run[] {
  for (let start = 0; start < runs.length; ) {
    const emphasis = runs[start]?.emphasis;
    let end = start + 1;
    while (end < runs.length && runs[end]?.emphasis === emphasis) end++;
    if (emphasis && !canEmphasize(runs, start, end)) {
      for (const run of runs.slice(start, end)) run.emphasis = "";
    }
    start = end;
  }
  const joined: Run[] = [];
  let last: Run | undefined;
  for (const run of runs) {
    if (
      last?.kind === run.kind &&
      run.kind !== "image" &&
      last.emphasis === run.emphasis &&
      last.link === run.link
    ) {
      last.text += run.text;
    } else {
      joined.push(run);
      last = run;
    }
  }
  return joined;
}

function canEmphasize(runs: Run[], start: number, end: number): boolean {
  const before = runs[start - 1];
  if (before?.emphasis) return false;
  // Code stands out as it is.
  if (end === start + 1 && runs[start]?.kind === "code" && runs[start].emphasis !== "~~") return false;
  return (
    flanks(edge(runs[start], 0), edge(before, -1)) && flanks(edge(runs[end - 1], -1), edge(runs[end], 0))
  );
}

/** The first or last character that a run is written with, as far as its class goes. */
function edge(run: Run | undefined, side: 0 | -1): string {
  if (!run) return " ";
  return run.link || run.kind === "code" || run.kind === "image" ? "`" : (run.text.at(side) ?? " ");
}

const SURE_WORD = /[\p{L}\p{N}]/u;
const SURE_GAP = /[\p{Zs}\p{P}!-/:-@[-`{-~]/u;

/** CommonMark's flanking rule, held to the characters that every version of it classes alike. */
function flanks(inner: string, outer: string): boolean {
  if (/[\s*_~]/.test(inner) || /[*_~]/.test(outer)) return false;
  return SURE_WORD.test(inner) || SURE_GAP.test(outer);
}
