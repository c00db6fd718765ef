/** Finds the pages that only join others, such as a manual's "all on one page" or print view. */
import { isHome } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { MARKDOWN, OUTLINE, type PageStore } from "../model/page-store.ts";
import { addToList } from "../plumbing/collections.ts";

/** Such a page is one of the largest, and only those are looked at. */
const LARGEST = 20;
/** The share of a part that must be in the page, and of the page that must come from its parts. */
const NEARLY_ALL = 0.9;

/** The size of a page's Markdown in bytes, without loading it. */
export function sizeOf({ file }: Page, store: PageStore): number {
  return store.recordOf(file).parts[MARKDOWN.name] ?? 0;
}

export function joiningPages(pages: Page[], store: PageStore): Page[] {
  const byTitle = new Map<string, Page[]>();
  for (const page of pages) addToList(byTitle, unnumbered(page.facts.title), page);
  const largest = pages.toSorted((a, b) => sizeOf(b, store) - sizeOf(a, store)).slice(0, LARGEST);
  return largest.filter((page) => {
    if (isHome(page.file)) return false;
    // Each part's title is a heading there. The sizes rule out most pages before any text is loaded.
    const headings = new Set(store.partOf(page.file, OUTLINE).map(({ heading }) => unnumbered(heading)));
    const size = sizeOf(page, store);
    const parts = [...headings]
      .flatMap((heading) => byTitle.get(heading) ?? [])
      .filter((part) => sizeOf(part, store) < NEARLY_ALL * size);
    const sum = parts.reduce((total, part) => total + sizeOf(part, store), 0);
    return parts.length > 1 && 2 * sum >= size && isMadeOf(page, parts, store);
  });
}

function isMadeOf(page: Page, parts: Page[], store: PageStore): boolean {
  const lines = linesOf(page, store);
  const own = new Set(lines);
  const whole = parts
    .map((part) => linesOf(part, store))
    .filter((part) => lengthOf(part.filter((line) => own.has(line))) >= NEARLY_ALL * lengthOf(part));
  const joined = new Set([...whole.flat(), ...parts.map(({ facts }) => unnumbered(facts.title))]);
  const fromParts = lengthOf(lines.filter((line) => joined.has(line)));
  return whole.filter((part) => part.length > 0).length > 1 && fromParts >= NEARLY_ALL * lengthOf(lines);
}

/** A heading counts without its level and number, which differ. In a reference, the headings may be all the text. */
function linesOf({ file }: Page, store: PageStore): string[] {
  return store
    .partOf(file, MARKDOWN)
    .split("\n")
    .filter(Boolean)
    .map((line) => (line.startsWith("#") ? unnumbered(line.replace(/^#+ /, "")) : line));
}

function lengthOf(lines: string[]): number {
  return lines.reduce((sum, line) => sum + line.length, 0);
}

function unnumbered(title: string): string {
  return title.replace(/^[\d.]+ /, "");
}
