import { addToList } from "../../plumbing/collections.ts";
import type { Node } from "./node.ts";
import type { RuleLog } from "./rule-log.ts";

const OWNER_MARK = /^data-(?:sitehand|pagefind)-/;

/** A parsed page, with lists of its elements as they were written, so that finding one needs no walk. */
export class Document {
  readonly html: Node;
  readonly head: Node;
  readonly body: Node;
  /** In page order, every element but the `<span>`s with nothing but a class, which are most of a page. */
  readonly elements: Node[] = [];
  /** The elements with a `role` or a `data-` attribute. */
  readonly annotated: Node[] = [];
  /** Those of them with one of the owner's marks. */
  readonly marked: Node[] = [];
  /** The element that each fragment leads to: the first with that id, else the first such `<a name>`. */
  readonly targets = new Map<string, Node>();
  /** For a `<template>` that holds the place of streamed text, the last node of the placeholder after it. */
  readonly placeholderEnds = new Map<Node, Node>();
  /** The markup, which also has what the tree leaves out. */
  readonly source: string;
  readonly log: RuleLog;
  private readonly byName = new Map<string, Node[]>();

  constructor({ html, head, body }: Pick<Document, "html" | "head" | "body">, source: string, log: RuleLog) {
    this.source = source;
    this.log = log;
    this.html = html;
    this.head = head;
    this.body = body;
  }

  /** The `elements` of one name. */
  named(name: string): Node[] {
    return this.byName.get(name) ?? [];
  }

  /** Lists the element of a start tag. */
  add(written: Node): void {
    const { name, id, attributes } = written;
    const node = written.parent ? written : name === "html" ? this.html : this.body;
    node.writtenIn = written.parent;
    this.elements.push(node);
    addToList(this.byName, name, node);
    if (id && this.targets.get(id)?.id !== id) this.targets.set(id, node);
    if (!attributes) return;
    let isAnnotated = false;
    let isMarked = false;
    for (let at = 0; at < attributes.length; at += 2) {
      const key = attributes[at] ?? "";
      if (key === "name" && name === "a") this.addName(node);
      isAnnotated ||= key === "role" || (key.length > 5 && key.startsWith("data-"));
      isMarked ||= key.length > 14 && OWNER_MARK.test(key);
    }
    if (isAnnotated) this.annotated.push(node);
    if (isMarked) this.marked.push(node);
  }

  private addName(anchor: Node): void {
    const name = anchor.attribute("name");
    if (name && !this.targets.has(name)) this.targets.set(name, anchor);
  }
}
