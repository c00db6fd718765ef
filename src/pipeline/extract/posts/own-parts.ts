import type { Node } from "../html/node.ts";
import { closest } from "../html/walk.ts";
import { idHas } from "../themes/traits.ts";

/** Whether a node belongs to the article with this title, and not to a sidebar, a menu or another article. */
export function isOwnPart(node: Node, title: Node): boolean {
  const around = new Set<Node>();
  for (let outer: Node | undefined = title; outer; outer = outer.parent) around.add(outer);
  const isInArticle = closest(title, (outer) => outer.name === "article") !== undefined;
  const boundary = closest(node, (outer) => around.has(outer) || isElsewhere(outer, isInArticle));
  return boundary === undefined || around.has(boundary);
}

function isElsewhere(node: Node, titleIsInArticle: boolean): boolean {
  const { name, traits, id } = node;
  if (name === "article") return titleIsInArticle || hasSiblingArticle(node);
  if (name === "aside" || name === "nav") return !traits.postFacts;
  return name === "template" || name === "script" || traits.surroundings || idHas(id, "surroundings");
}

function hasSiblingArticle({ previous, next }: Node): boolean {
  return [previous, previous?.previous, next, next?.next].some((sibling) => sibling?.name === "article");
}
