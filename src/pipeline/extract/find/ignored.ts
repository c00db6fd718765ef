import type { Document } from "../html/document.ts";
import { weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { matcher } from "../html/select.ts";
import { HEADING } from "../html/tags.ts";
import { closest, findOutermost } from "../html/walk.ts";
import type { Content } from "./content.ts";

/** A file's name, a language and a button. */
const MAX_CODE_TITLE = 100;

/** The elements that the owner wants left out, by a mark or by the `ignore` option. */
export function findIgnored({ html, marked }: Document, selector: string | undefined): Set<Node> {
  const nodes = marked.filter(
    (node) =>
      node.attribute("data-sitehand-ignore") !== undefined ||
      (node.attribute("data-pagefind-ignore") !== undefined && !isCodeBlock(node)),
  );
  return new Set(selector ? nodes.concat(findOutermost(html, matcher(selector))) : nodes);
}

/** Themes mark every code block for Pagefind, to keep code out of its search. The page would make no sense without. */
function isCodeBlock(node: Node): boolean {
  const [code, another] = node.name === "pre" ? [node] : findOutermost(node, ({ name }) => name === "pre");
  const isWriting = (inner: Node): boolean => inner.is(HEADING) || /^(?:p|li|table)$/.test(inner.name);
  if (!code || another || findOutermost(node, (inner) => inner === code || isWriting(inner)).some(isWriting))
    return false;
  return weigh(node).prose - weigh(code).prose <= MAX_CODE_TITLE;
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
