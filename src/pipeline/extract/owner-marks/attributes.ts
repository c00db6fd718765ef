/** The attributes by which an owner speaks to us. Each has two names: `data-sitehand-filter` and `data-pagefind-filter`. */
import type { Node } from "../html/node.ts";

const PREFIXES = ["data-sitehand-", "data-pagefind-"];

export const MARKS = ["body", "ignore", "filter", "meta", "default-meta", "weight", "index-attrs"] as const;
export type Mark = (typeof MARKS)[number];

/** A mark's values on one element, ours first. */
export function markValues(node: Node, mark: Mark): string[] {
  return PREFIXES.flatMap((prefix) => node.attribute(prefix + mark) ?? []);
}

/** The attribute that a mark names, which may be `class` or `id` too. */
export function namedAttribute(node: Node, written: string): string {
  const name = written.trim().toLowerCase();
  return name === "class" ? node.className : name === "id" ? node.id : (node.attribute(name) ?? "");
}

/** Pagefind's highest weight. */
export const MAX_WEIGHT = 10;

/** An element's own weight, if it has one that is a number. As in Pagefind, it is kept within the range. */
export function weightOf(node: Node): number | undefined {
  const [written] = markValues(node, "weight");
  const weight = written?.trim() ? Number(written) : Number.NaN;
  return Number.isNaN(weight) ? undefined : Math.min(Math.max(weight, 0), MAX_WEIGHT);
}
