import type { Traits } from "../../model/traits.ts";
import { decodeAttribute } from "../../plumbing/text.ts";
import { traitsOf } from "../themes/traits.ts";
import { CUSTOM, knownTag, type Tag } from "./tags.ts";

export const TEXT = knownTag("#text");

/** An element or a run of text. Both have one shape, which keeps every walk over the tree monomorphic. */
export class Node {
  tag: Tag;
  parent: Node | undefined = undefined;
  /** The parent that its start tag stood in. It stays when the element is moved or dropped. */
  writtenIn: Node | undefined = undefined;
  first: Node | undefined = undefined;
  last: Node | undefined = undefined;
  previous: Node | undefined = undefined;
  next: Node | undefined = undefined;
  /** Of a text node. */
  text: string;
  /** Rules ask for `traits`, so that what class names mean has one home. */
  className = "";
  id = "";
  /** The other attributes as name, value, name, value; the values are decoded only when read. */
  attributes: string[] | undefined = undefined;
  /** Bits that later passes set on the node. */
  marks = 0;
  private knownTraits: Traits | undefined = undefined;

  constructor(tag: Tag, text = "") {
    this.tag = tag;
    this.text = text;
  }

  get name(): string {
    return this.tag.name;
  }

  /** What its class names say about it, and its tag if it is a custom element. */
  get traits(): Traits {
    this.knownTraits ??= traitsOf(
      this.tag.flags & CUSTOM ? `${this.name} ${this.className}` : this.className,
    );
    return this.knownTraits;
  }

  /** Whether the element has any of these `Tag` flags. */
  is(flags: number): boolean {
    return (this.tag.flags & flags) !== 0;
  }

  /** Any attribute but `class` and `id`. */
  attribute(name: string): string | undefined {
    const { attributes } = this;
    if (!attributes) return undefined;
    for (let at = 0; at < attributes.length; at += 2) {
      if (attributes[at] === name) return decodeAttribute(attributes[at + 1] ?? "");
    }
    return undefined;
  }

  /** Moves `child` to before `before`, or to the end. */
  insert(child: Node, before?: Node): Node {
    if (child.parent) child.remove();
    const previous = before ? before.previous : this.last;
    child.parent = this;
    child.previous = previous;
    child.next = before;
    if (previous) previous.next = child;
    else this.first = child;
    if (before) before.previous = child;
    else this.last = child;
    return child;
  }

  remove(): void {
    const { parent, previous, next } = this;
    if (!parent) return;
    if (previous) previous.next = next;
    else parent.first = next;
    if (next) next.previous = previous;
    else parent.last = previous;
    this.parent = this.previous = this.next = undefined;
  }

  /** Moves all of `other`'s children to the end of this element. */
  adopt(other: Node): Node {
    while (other.first) this.insert(other.first);
    return this;
  }
}

/** A new element, with this text in it if any is given. */
export function element(name: string, text?: string): Node {
  const node = new Node(knownTag(name));
  if (text) node.insert(new Node(TEXT, text));
  return node;
}
