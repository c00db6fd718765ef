import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { matcher } from "../html/select.ts";
import { closest, findOutermost } from "../html/walk.ts";
import type { Content } from "./content.ts";

/** The elements that the owner wants left out, by a mark or by the `ignore` option. */
export function findIgnored({ html, marked }: Document, selector: string | undefined): Set<Node> {
  const nodes = marked.filter(
    (node) =>
      node.attribute("data-sitehand-ignore") !== undefined ||
      node.attribute("data-pagefind-ignore") !== undefined,
  );
  return new Set(selector ? nodes.concat(findOutermost(html, matcher(selector))) : nodes);
}

/** Content inside an ignored element goes with it, unless the owner chose that content too. */
export function isContentIgnored(ignored: Set<Node>, { root, by }: Content): boolean {
  const isChosen = by === "option" || by === "mark";
  return isChosen ? ignored.has(root) : closest(root, (node) => ignored.has(node)) !== undefined;
}

export function dropIgnored(ignored: Set<Node>, content: Content, log: RuleLog): void {
  if (isContentIgnored(ignored, content)) log.empty(content.root, "ignored");
  for (const node of ignored) log.drop(node, "ignored");
}
