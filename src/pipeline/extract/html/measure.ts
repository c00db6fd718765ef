import { idHas } from "../themes/traits.ts";
import { type Node, TEXT } from "./node.ts";
import { METADATA } from "./tags.ts";
import { after, following } from "./walk.ts";

/** How many characters an element shows, inside links and outside them. */
export interface Weight {
  prose: number;
  linked: number;
  links: number;
}

export function isLink(node: Node): boolean {
  return node.name === "a" && node.attribute("href") !== undefined;
}

/** The targets of a word index mark a place, and do not name what stands there. */
export function isAnchor(node: Node): boolean {
  const { id } = node;
  const isTarget = id !== "" || (node.name === "a" && node.attribute("name") !== undefined);
  return isTarget && !node.traits.indexTarget && !(id.startsWith("index-") && idHas(id, "indexTarget"));
}

/** It stops once it has found more than `enoughProse`. */
export function weigh(root: Node, enoughProse = Infinity): Weight {
  const weight = { prose: 0, linked: 0, links: 0 };
  let inLink = false;
  let linkEnd: Node | undefined;
  for (
    let node: Node | undefined = root;
    node && weight.prose <= enoughProse;
    node = node.is(METADATA) ? after(node, root) : following(node, root)
  ) {
    if (node === linkEnd) inLink = false;
    if (node.tag === TEXT) weight[inLink ? "linked" : "prose"] += node.text.trim().length;
    else if (!inLink && isLink(node)) {
      weight.links++;
      inLink = true;
      linkEnd = after(node, root);
    }
  }
  return weight;
}

export function isMostlyLinks(node: Node): boolean {
  const { prose, linked, links } = weigh(node);
  return links > 0 && prose <= linked + 20;
}
