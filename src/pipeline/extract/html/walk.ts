import { oneLine } from "../../plumbing/text.ts";
import { HAS_TEXT } from "./marks.ts";
import { type Node, TEXT } from "./node.ts";
import { BLOCK } from "./tags.ts";

/** The node after `node` and all that it holds, in page order, within `root`. */
export function after(node: Node, root: Node): Node | undefined {
  for (let at: Node | undefined = node; at && at !== root; at = at.parent) {
    if (at.next) return at.next;
  }
  return undefined;
}

/** The next node in page order within `root`. Walking by it needs no stack, however deep the page is. */
export function following(node: Node, root: Node): Node | undefined {
  return node.first ?? after(node, root);
}

export type Test = (node: Node) => boolean;

/** The first element under `root` that passes. */
export function find(root: Node, test: Test): Node | undefined {
  for (let node = root.first; node; node = following(node, root)) {
    if (node.tag !== TEXT && test(node)) return node;
  }
  return undefined;
}

/** The elements under `root` that pass, without those inside another that does. */
export function findOutermost(root: Node, test: Test): Node[] {
  const found: Node[] = [];
  for (let node = root.first; node; ) {
    const passes = node.tag !== TEXT && test(node);
    if (passes) found.push(node);
    node = passes ? after(node, root) : following(node, root);
  }
  return found;
}

/** The element itself or its nearest ancestor that passes. */
export function closest(start: Node | undefined, test: Test): Node | undefined {
  let node = start;
  while (node && !test(node)) node = node.parent;
  return node;
}

export function childElements(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = parent.first; child; child = child.next) {
    if (child.tag !== TEXT) children.push(child);
  }
  return children;
}

export function nextElement(node: Node): Node | undefined {
  let next = node.next;
  while (next?.tag === TEXT) next = next.next;
  return next;
}

export function previousElement(node: Node): Node | undefined {
  let previous = node.previous;
  while (previous?.tag === TEXT) previous = previous.previous;
  return previous;
}

export const NOT_SPACE = /[^\s\u200b]/;

/** Whether a node of pruned content shows any text. */
export function hasText(node: Node): boolean {
  return node.tag === TEXT ? NOT_SPACE.test(node.text) : (node.marks & HAS_TEXT) !== 0;
}

/** The first text node that is not blank: the node itself, or one under it. */
export function firstText(root: Node): Node | undefined {
  for (let node: Node | undefined = root; node; node = following(node, root)) {
    if (node.tag === TEXT && NOT_SPACE.test(node.text)) return node;
  }
  return undefined;
}

export function isInside(node: Node | undefined, outer: Node): boolean {
  return closest(node, (each) => each === outer) !== undefined;
}

/** The text under `root` as written. */
export function rawText(root: Node): string {
  let text = root.text;
  for (let node = root.first; node; node = following(node, root)) text += node.text;
  return text;
}

/** The text under `root` on one line, with a space where a block or a line starts. */
export function plainText(root: Node): string {
  return textWithout(root, NO_NODES);
}

const NO_NODES: Node[] = [];

/** Like `plainText`, less what some of the elements hold. */
export function textWithout(root: Node, left: Node[]): string {
  let text = root.text;
  for (let node = root.first; node; node = left.includes(node) ? after(node, root) : following(node, root)) {
    const startsLine = node.is(BLOCK) || node.name === "br" || node.previous?.is(BLOCK);
    text += startsLine ? ` ${node.text}` : node.text;
  }
  return oneLine(text);
}

/** Whether a list of words, such as a `rel` attribute, has this lower-case one. */
export function hasWord(list: string | undefined, word: string): boolean {
  return (
    list
      ?.toLowerCase()
      .split(/[\s,]+/)
      .includes(word) ?? false
  );
}
