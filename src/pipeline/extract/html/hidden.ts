import type { Node } from "./node.ts";

const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;

/** Whether an element's own attributes hide it. `aria-hidden` does not count: everyone else sees what it hides. */
export function isHidden(node: Node): boolean {
  const hidden = node.attribute("hidden");
  if (hidden !== undefined && hidden !== "until-found") return true;
  if (node.attribute("popover") !== undefined) return true;
  if (node.name === "dialog" && node.attribute("open") === undefined) return true;
  return HIDING_STYLE.test(node.attribute("style") ?? "");
}
