/** The named groups of a menu. They are told from its shape alone: a short label, and the links that follow it. */

import { areAlike } from "../html/describe.ts";
import { isLink } from "../html/measure.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { find, findOutermost, plainText } from "../html/walk.ts";

const MAX_LABEL_CHARS = 80;
/** A label over this share of a menu's links names the menu itself, such as "Contents". */
const NEARLY_ALL = 0.85;

/** The labels above each link, the outermost first. */
type Trails = Map<Node, string[]>;

/** The outermost group of each link that is in one. */
export function groupsIn(menu: Node, documentTitle: string): Map<Node, string | undefined> {
  const trails: Trails = new Map();
  addTrails(menu, [], trails, documentTitle);
  const all = [...trails.values()];
  let depth = 0;
  for (; ; depth++) {
    const labels = all.flatMap((trail) => trail[depth] ?? []);
    if (new Set(labels).size !== 1 || labels.length < NEARLY_ALL * all.length) break;
  }
  return new Map([...trails].map(([link, trail]) => [link, trail[depth]]));
}

function addTrails(parent: Node, trail: string[], trails: Trails, documentTitle: string): void {
  const children: { node: Node; links: Node[] }[] = [];
  for (let node = parent.first; node; node = node.next) {
    children.push({ node, links: isPageLink(node) ? [node] : findOutermost(node, isPageLink) });
  }
  const [head, body, more] = children.filter(({ links }) => links.length > 0);
  // A group's name may itself be a link, with the group's list after it.
  const isHeadedByLink =
    head?.links.length === 1 && head.node.name !== "li" && body && !more && holdsList(body.node, head.node);
  let label = isHeadedByLink ? labelOf(head.links[0] as Node) : undefined;
  let isOwnLine = isHeadedByLink;
  for (const { node, links } of children) {
    if (links.length === 0) {
      const text = isHeadedByLink ? undefined : labelOf(node);
      // Many menus show the current page as an item without a link.
      const isCurrent = node.name === "li" && (find(node, isLink) || documentTitle.startsWith(text ?? ""));
      if (text && !isCurrent) [label, isOwnLine] = [text, node.is(BLOCK)];
    } else {
      // Words on a link's own line, such as a number or a badge, are no label.
      const inner =
        label && (isOwnLine || links[0] !== node) && label !== trail.at(-1) ? [...trail, label] : trail;
      if (links[0] === node) trails.set(node, inner);
      else addTrails(node, inner, trails, documentTitle);
    }
  }
}

/** A link to a place inside a page is part of that page's outline. */
function isPageLink(node: Node): boolean {
  return isLink(node) && !/#|\?id=/.test(node.attribute("href") ?? "");
}

/** A second item looks like the first, and a list of further items does not. */
function holdsList(node: Node, head: Node): boolean {
  return node.is(BLOCK) && !areAlike(node, head);
}

function labelOf(node: Node): string | undefined {
  if (node.tag !== TEXT && /^(?:script|style|svg|select|form|template)$/.test(node.name)) return undefined;
  // A list of links that lead to no page is a group of its own, and names no other.
  if (findOutermost(node, isLink).length > 1) return undefined;
  // Captions often end in a colon, and a folded group has an arrow.
  const text = plainText(node).replace(/^[\s\p{So}\p{Co}›»]+|[\s\p{So}\p{Co}›»:：]+$/gu, "");
  return text.length <= MAX_LABEL_CHARS && /\p{L}/u.test(text) ? text : undefined;
}
