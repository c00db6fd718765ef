import type { Document } from "../html/document.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { matcher } from "../html/select.ts";
import { closest, findOutermost } from "../html/walk.ts";
import type { Content } from "./content.ts";

/** The elements that the owner wants left out, by a mark or by the `ignore` option. */
export function findIgnored({ html, annotated }: Document, selector: string | undefined): Set<Node> {
  const marked = annotated.filter(
    (node) =>
      node.attribute("data-sitehand-ignore") !== undefined ||
      node.attribute("data-pagefind-ignore") !== undefined,
  );
  return new Set(selector ? marked.concat(findOutermost(html, matcher(selector))) : marked);
}

/** Content inside an ignored element goes with it, unless the owner chose that content too. */
export function dropIgnored(ignored: Set<Node>, { root, by }: Content, log: RuleLog): void {
  const isChosen = by === "option" || by === "mark";
  if (isChosen ? ignored.has(root) : closest(root, (node) => ignored.has(node))) log.empty(root, "ignored");
  for (const node of ignored) log.drop(node, "ignored");
}
