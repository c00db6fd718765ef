import { decodePath } from "../../../core/paths.ts";
import { HAS_ENTRY, HAS_HEADING, PAGE_TITLE } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { closest } from "../html/walk.ts";

/** An id that was met, and the element that has it. */
export interface AnchorTarget {
  id: string;
  node: Node;
}

/** How many of the ids before a heading, or of the elements around it, may be its section's. */
const NEAR = 4;

/**
 * Of the ids that lead to a heading (the first `before` of them precede its content): the one that its
 * permalink names, else its own, else one inside it, else its section's, else the nearest before it.
 */
export function chooseAnchor(
  heading: Node,
  targets: AnchorTarget[],
  before: number,
  permalinks: string[],
): AnchorTarget | undefined {
  if (targets.length < 2) return targets[0];
  const linked = new Set(permalinks.flatMap((fragment) => [fragment, decodePath(fragment)]));
  const isLasting = ({ node }: AnchorTarget): boolean => !node.traits.indexTarget;
  const isAround = ({ node }: AnchorTarget): boolean =>
    closest(heading, (outer) => outer === node) !== undefined;
  const preceding = targets.slice(0, before);
  return (
    targets.find(({ id }) => linked.has(id)) ??
    preceding.find(({ node }) => node === heading) ??
    targets.slice(before).find(isLasting) ??
    preceding.slice(-NEAR).findLast(isAround) ??
    preceding.findLast(isLasting) ??
    targets.at(-1)
  );
}

/** The `<section>` with an id that this is the first heading of, even if a badge or the like comes first. */
export function sectionAround(heading: Node): Node | undefined {
  let node = heading;
  for (let level = 0; level < NEAR && node.parent; level++, node = node.parent) {
    for (let earlier = node.previous; earlier; earlier = earlier.previous) {
      if (earlier.marks & (HAS_HEADING | HAS_ENTRY | PAGE_TITLE)) return undefined;
    }
    if (node.parent.name === "section" && node.parent.id) return node.parent;
  }
  return undefined;
}
