import type { Node } from "./node.ts";

const FLEX_STYLE = /display\s*:\s*(?:inline-)?(?:flex|grid)/;

/** Whether an element is a flex or grid box, in which each child is a box of its own. */
export function laysOutChildren(node: Node): boolean {
  if (node.traits.laysOut) return true;
  const style = node.attribute("style");
  return style !== undefined && FLEX_STYLE.test(style);
}
