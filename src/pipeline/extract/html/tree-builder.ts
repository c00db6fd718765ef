import { closeForEndTag, closeForStartTag } from "./closing-rules.ts";
import { element, Node, TEXT } from "./node.ts";
import { OpenElements } from "./open-elements.ts";
import { openTablePart } from "./table-rules.ts";
import {
  FOREIGN,
  LEAVES_FOREIGN,
  METADATA,
  SCOPE,
  TABLE_FRAME,
  TABLE_PART,
  type Tag,
  TagTable,
  VOID,
} from "./tags.ts";

const NOT_SPACE = /[^ \t\n]/;

/**
 * Builds a tree from tags and text by the HTML standard's rules for implied end tags, scopes, tables and
 * foreign content. It does not reopen a formatting element that a misplaced tag has closed, which would
 * change the style of the text after it, but not the text or its blocks.
 */
export class TreeBuilder {
  readonly tags = new TagTable();
  readonly html = element("html");
  readonly head = this.html.insert(element("head"));
  readonly body = this.html.insert(element("body"));
  readonly open = new OpenElements(this.html);

  constructor() {
    this.open.push(this.head);
  }

  get inForeignContent(): boolean {
    return (this.open.current.tag.flags & (FOREIGN | SCOPE)) === FOREIGN;
  }

  /** Whether text would go just where a `<span>` around it would. */
  get takesAnyText(): boolean {
    return this.open.current !== this.head && !this.open.current.is(FOREIGN | TABLE_FRAME);
  }

  text(text: string): void {
    const { current } = this.open;
    if (current === this.head || current.is(TABLE_FRAME)) {
      if (!NOT_SPACE.test(text)) return;
      if (current === this.head) this.startBody();
      this.open.place(new Node(TEXT, text));
    } else if (current.last?.tag === TEXT) current.last.text += text;
    else current.insert(new Node(TEXT, text));
  }

  start(node: Node, selfClosing: boolean): void {
    const { open } = this;
    if (node.is(LEAVES_FOREIGN)) this.leaveForeignContent();
    if (open.current === this.head && !node.is(METADATA) && node.name !== "html" && node.name !== "head") {
      this.startBody();
    }
    if (this.inForeignContent || node.name === "svg" || node.name === "math") {
      node.tag = this.tags.foreign(node.tag);
      open.place(node);
      if (!selfClosing) open.push(node);
    } else if (node.is(TABLE_PART)) openTablePart(open, node);
    else if (this.takes(node)) {
      closeForStartTag(open, node);
      open.place(node);
      if (!node.is(VOID)) open.push(node);
    }
  }

  end(tag: Tag): void {
    const { open } = this;
    if (open.current.is(FOREIGN) && this.endForeign(tag)) return;
    if (tag.name === "br") this.start(element("br"), false);
    else if (open.current === this.head) {
      if (tag.name === "body" || tag.name === "html") this.startBody();
    } else if (tag !== this.body.tag && tag !== this.html.tag && tag !== this.head.tag)
      closeForEndTag(open, tag);
  }

  /** False for a tag that makes no element of its own. */
  private takes(node: Node): boolean {
    if (node.name === "html" || node.name === "body") {
      addAttributes(node.name === "html" ? this.html : this.body, node);
      return false;
    }
    if (node.name === "form") return !this.open.current.is(TABLE_FRAME) && !this.open.find(node.tag, 0);
    return node.name !== "head";
  }

  private endForeign({ name }: Tag): boolean {
    if (name === "p" || name === "br") this.leaveForeignContent();
    const position = this.open.findLast((node) => !node.is(FOREIGN) || node.name === name);
    if (!this.open.at(position).is(FOREIGN)) return false;
    this.open.closeFrom(position);
    return true;
  }

  private leaveForeignContent(): void {
    while (this.inForeignContent) this.open.closeFrom(this.open.depth - 1);
  }

  private startBody(): void {
    this.open.closeFrom(1);
    this.open.push(this.body);
  }
}

/** A second `<html>` or `<body>` tag adds the attributes that the first one lacked. */
function addAttributes(target: Node, source: Node): void {
  target.id ||= source.id;
  target.className ||= source.className;
  target.attributes ??= [];
  for (const part of source.attributes ?? []) target.attributes.push(part);
}
