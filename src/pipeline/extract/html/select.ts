import { compile, type Options } from "css-select";
import { type Node, TEXT } from "./node.ts";
import { previousElement, rawText, type Test } from "./walk.ts";

/** css-select asks for an element's siblings once for each of them. */
let childLists = new WeakMap<Node, Node[]>();

function children(parent: Node): Node[] {
  let list = childLists.get(parent);
  if (!list) {
    list = [];
    for (let child = parent.first; child; child = child.next) list.push(child);
    childLists.set(parent, list);
  }
  return list;
}

function attribute(node: Node, name: string): string | undefined {
  if (name === "class") return node.className || undefined;
  return name === "id" ? node.id || undefined : node.attribute(name);
}

const adapter: Options<Node, Node>["adapter"] = {
  isTag: (node): node is Node => node.tag !== TEXT,
  getAttributeValue: attribute,
  hasAttrib: (node, name) => attribute(node, name) !== undefined,
  getChildren: children,
  getName: (node) => node.name,
  getParent: (node) => node.parent ?? null,
  getSiblings: (node) => (node.parent ? children(node.parent) : [node]),
  getText: rawText,
  removeSubsets: (nodes) => nodes,
  prevElementSibling: (node) => previousElement(node) ?? null,
};

/** A test for a CSS selector. It holds until the tree is changed. */
export function matcher(selector: string): Test {
  childLists = new WeakMap();
  return compile<Node, Node>(selector, { adapter, relativeSelector: false });
}
