/** The marks that speak of a whole page: its filters and its metadata. They may stand anywhere in it. */
import { clip } from "../../../core/text.ts";
import { isAddress, type PageMarks } from "../../model/page-marks.ts";
import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import { matcher } from "../html/select.ts";
import { closest, isInside } from "../html/walk.ts";
import { MARKS, MAX_WEIGHT, type Mark, markValues, weightOf } from "./attributes.ts";
import { capturesOf } from "./captures.ts";

/** A page's metadata as JSON. Five results with this much still fit in a reply, beside their whole excerpts. */
const MAX_META_CHARS = 500;

/** A value is cut only if this much of it can stay. */
const MIN_CUT_CHARS = 40;

const FOLLOWED = new Set(MARKS.map((mark) => `data-pagefind-${mark}`));

export interface StatedMarks {
  marks?: PageMarks;
  title?: string;
  /** For a page that has no title otherwise. */
  defaultTitle?: string;
}

/** `ignored` has the elements that the owner leaves out of the content, and `selector` is the `ignore` option. */
export function readPageMarks({ marked }: Document, ignored: Set<Node>, selector?: string): StatedMarks {
  if (marked.length === 0) return {};
  const isSelected = selector ? matcher(selector) : () => false;
  const nodes = marked.filter((node) => !closest(node, (outer) => hidesMarks(outer) || isSelected(outer)));
  const captures = (node: Node, mark: Mark): [string, string][] =>
    markValues(node, mark).flatMap((list) => capturesOf(list, node, ignored));
  const filters = nodes.flatMap((node) => captures(node, "filter")).map((pair) => pair.join(":"));
  const stated = lastValues(nodes, (node) => captures(node, "meta"));
  const defaults = lastValues(nodes, (node) => captures(node, "default-meta"));
  const all = [...new Map([...defaults, ...stated])].filter(([key]) => key !== "title");
  const kept = fittingMeta(all);
  const problems = [
    ...nodes.flatMap(problemsOf),
    ...all
      .filter(([key, value]) => kept.get(key) !== value)
      .map(([key]) => JSON.stringify(clip(key, 40)))
      .map((key) => `A page's metadata may have ${MAX_META_CHARS} characters, so ${key} is cut or left out`),
  ];
  const marks = {
    filters: filters.length > 0 ? [...new Set(filters)] : undefined,
    meta: kept.size > 0 ? Object.fromEntries(kept) : undefined,
    problems: problems.length > 0 ? [...new Set(problems)] : undefined,
  };
  return {
    marks: Object.values(marks).some(Boolean) ? marks : undefined,
    title: stated.get("title"),
    defaultTitle: defaults.get("title"),
  };
}

/** Sites use a plain `data-pagefind-ignore` to keep a filter's text out of the content, and Pagefind reads on in it. */
function hidesMarks(node: Node): boolean {
  const isPlain = /^(?:index|true|)$/i.test(node.attribute("data-pagefind-ignore") ?? "");
  return !isPlain || node.attribute("data-sitehand-ignore") !== undefined;
}

/** Each key has one value. As in Pagefind, it is that of the element that ends last. */
function lastValues(nodes: Node[], capturesIn: (node: Node) => [string, string][]): Map<string, string> {
  const values = new Map<string, string>();
  const holders = new Map<string, Node>();
  for (const node of nodes) {
    for (const [key, value] of capturesIn(node)) {
      const holder = holders.get(key);
      if (holder && isInside(node.parent, holder)) continue;
      holders.set(key, node);
      values.set(key, value);
    }
  }
  return values;
}

/** The shortest values come first, so one long one does not push the others out. An address is never cut. */
function fittingMeta(entries: [string, string][]): Map<string, string> {
  const kept = new Map<string, string>();
  const sizeOf = (entry: string[]): number => JSON.stringify(entry).length - 1;
  let room = MAX_META_CHARS;
  for (const [key, value] of entries.toSorted((a, b) => sizeOf(a) - sizeOf(b))) {
    let shown = clip(value, MAX_META_CHARS);
    // Quotes and backslashes double in JSON.
    while (shown.length >= MIN_CUT_CHARS && sizeOf([key, shown]) > room)
      shown = clip(shown, shown.length - 1);
    if (sizeOf([key, shown]) > room || (shown !== value && isAddress(value))) continue;
    kept.set(key, shown);
    room -= sizeOf([key, shown]);
  }
  return kept;
}

function problemsOf(node: Node): string[] {
  const problems = (node.attributes ?? [])
    .filter((name, at) => at % 2 === 0 && name.startsWith("data-pagefind-") && !FOLLOWED.has(name))
    .map((name) => `sitehand does not follow ${clip(name, 60)}, so that mark has no effect`);
  if (markValues(node, "weight").length > 0 && weightOf(node) === undefined)
    problems.push(`A weight is no number from 0 to ${MAX_WEIGHT}, and so has no effect`);
  return problems;
}
