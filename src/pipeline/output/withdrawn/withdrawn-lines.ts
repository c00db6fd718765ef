/** Knows a withdrawn page's text by its lines, for a file from which an edit has taken the link to that page. */

import type { Ledger } from "../../folder/ledger.ts";
import { MARKDOWN, type PageStore } from "../../model/page-store.ts";
import type { Plan } from "../../model/plan.ts";
import { contentAt } from "../../plumbing/files/content-at.ts";
import { kindOf, TWIN } from "./earlier-files.ts";
import { lettersOf } from "./leftover-sources.ts";

/** A line with fewer letters and digits could well be the owner's own, and match by chance. */
const MIN_LETTERS = 24;

/** For the letters of a line, the withdrawn page or twin that has it. */
export type WithdrawnLines = Map<string, string>;

/** The lines that only withdrawn pages have. A page that was deleted or rewritten still has them in its old twin. */
export function withdrawnLines(
  { plan, dir, ledger, store }: { plan: Plan; dir: string; ledger: Ledger; store: PageStore },
  isPublic: (name: string) => boolean,
): WithdrawnLines {
  const lines: WithdrawnLines = new Map();
  for (const path of ledger.keys()) {
    if (isPublic(path) || kindOf(path) !== TWIN) continue;
    // A twin starts with the title and the link to its page, which are not the page's text.
    const text = String(contentAt(dir, path)).replace(/^.*?\[Source\][^\n]*/s, "");
    for (const line of linesOf(text)) lines.set(line, path);
  }
  for (const { file } of plan.leftOut) {
    if (isPublic(file)) continue;
    for (const line of linesOf(store.partOf(file, MARKDOWN))) lines.set(line, file);
  }
  const keep = (text: string): void => {
    for (const line of linesOf(text)) lines.delete(line);
  };
  keep(`${plan.profile.title}\n${plan.site.description ?? ""}`);
  for (const { file, title } of plan.pages) {
    if (lines.size === 0) break;
    keep(`${title}\n${store.partOf(file, MARKDOWN)}`);
  }
  return lines;
}

/** The first withdrawn page or twin that has a line of this text. */
export function withdrawnPageIn(text: string, lines: WithdrawnLines): string | undefined {
  return lines.size === 0 ? undefined : lines.get(linesOf(text).find((line) => lines.has(line)) ?? "");
}

/** The letters of each long line. A link's destination depends on where the text stands, so it does not count. */
function linesOf(markdown: string): string[] {
  return markdown
    .split("\n")
    .map((line) => lettersOf(line.replace(/\]\([^)]*\)/g, "")))
    .filter(({ length }) => length >= MIN_LETTERS);
}
