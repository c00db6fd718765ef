import type { Node } from "./node.ts";

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

/** Whether an element's own attributes hide it. `aria-hidden` does not count: everyone else sees what it hides. */
export function isHidden(node: Node): boolean {
  if (node.name === "dialog" && node.attribute("open") === undefined) return true;
  const { attributes } = node;
  for (let at = 0; attributes && at < attributes.length; at += 2) {
    const name = attributes[at];
    if (name === "popover" || (name === "hidden" && attributes[at + 1] !== "until-found")) return true;
    if (name === "style" && HIDING_STYLE.test(node.attribute(name) ?? "")) return true;
  }
  return false;
}
