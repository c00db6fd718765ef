/** Reads the list in a filter or meta mark, in Pagefind's syntax: `key, key[attribute], key:text to the end`. */
import { cleanLine } from "../../plumbing/text.ts";
import type { Node } from "../html/node.ts";
import { findOutermost, textWithout } from "../html/walk.ts";
import { namedAttribute } from "./attributes.ts";

/** What Pagefind leaves out of an element's text. */
const NO_TEXT = new Set("style script noscript label form svg footer nav iframe template".split(" "));

const FROM_ATTRIBUTE = /^([^[\]]+)\[(.+)\]$/s;

/** The keys that `list` names, with their values. One without a value is left out. */
export function capturesOf(list: string, node: Node, ignored: Set<Node>): [key: string, value: string][] {
  const [names = "", ...literal] = list.split(":");
  const captures = names.split(",").map((item, at, items): [string, string] => {
    if (literal.length > 0 && at === items.length - 1) return [item, literal.join(":")];
    const [, key, attribute] = FROM_ATTRIBUTE.exec(item.trim()) ?? [];
    return key && attribute ? [key, namedAttribute(node, attribute)] : [item, textOf(node, ignored)];
  });
  return captures
    .map(([key, value]): [string, string] => [cleanLine(key), cleanLine(value)])
    .filter(([key, value]) => key && value);
}

/** The text of a marked element, whether it is shown or not. */
export function textOf(node: Node, ignored: Set<Node>): string {
  const isLeftOut = (inner: Node): boolean =>
    ignored.has(inner) || NO_TEXT.has(inner.name) || inner.traits.permalink;
  return textWithout(node, findOutermost(node, isLeftOut));
}
