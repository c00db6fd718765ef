import { element, Node, TEXT } from "./node.ts";
import { OpenElements } from "./open-elements.ts";
import { closeTablePart, openTablePart } from "./table-rules.ts";
import {
  CLOSES_P,
  FOREIGN,
  FORMATTING,
  HEADING,
  knownTag,
  LEAVES_FOREIGN,
  METADATA,
  SCOPE,
  SPECIAL,
  TABLE_FRAME,
  TABLE_PART,
  type Tag,
  TagTable,
  VOID,
} from "./tags.ts";

const P = knownTag("p");
const SPAN = knownTag("span");
const BUTTON = knownTag("button");
const FORM = knownTag("form");
const TABLE = knownTag("table");
const SELECT = knownTag("select");
const OL = knownTag("ol");
const UL = knownTag("ul");
const NOT_SPACE = /[^ \t\n]/;

/**
 * Builds a tree from tags and text by the HTML standard's rules for implied end tags, scopes, tables and
 * foreign content. It departs from them in one way: a formatting element that a block's end closed is not
 * opened again after it.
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
    else if (node.tag.flags === LEAVES_FOREIGN || this.makeRoomFor(node)) {
      open.place(node);
      if (!node.is(VOID)) open.push(node);
    }
  }

  /** Takes a `<span>` start tag without making an element for it. False where that would change the tree. */
  passOverSpan(): boolean {
    const { current } = this.open;
    if (current === this.head || current.is(FOREIGN | TABLE_FRAME)) return false;
    current.openSpans++;
    return true;
  }

  end(tag: Tag): void {
    const { open } = this;
    if (tag === SPAN && open.current.openSpans > 0) {
      open.current.openSpans--;
      return;
    }
    if (open.current.is(FOREIGN) && this.endForeign(tag)) return;
    if (tag.name === "head") return;
    if (tag.name === "body" || tag.name === "html") {
      if (open.current === this.head) this.startBody();
      return;
    }
    if (open.current.tag === tag) open.closeFrom(open.depth - 1);
    else if (tag.name === "br") this.start(element("br"), false);
    else if (tag === P) this.endParagraph();
    else if (tag.flags & TABLE_PART || tag === TABLE) closeTablePart(open, tag);
    else if (tag.flags & FORMATTING) open.closeFormatting(tag);
    else if (tag.flags & HEADING) {
      const position = open.findLast((node) => node.is(HEADING | SCOPE));
      if (open.at(position).is(HEADING)) open.closeFrom(position);
    } else if (tag.name === "li") open.closeFrom(open.find(tag, SCOPE, OL, UL));
    else if (tag.name === "template") open.closeFrom(open.find(tag, 0));
    else open.closeFrom(open.find(tag, tag.flags & SPECIAL ? SCOPE : SPECIAL));
  }

  /** Closes what a start tag implies the end of. False if the tag makes no element of its own. */
  private makeRoomFor(node: Node): boolean {
    const { open } = this;
    switch (node.name) {
      case "html":
      case "body":
        addAttributes(node.name === "html" ? this.html : this.body, node);
        return false;
      case "head":
        return false;
      case "a":
      case "nobr":
        open.closeFormatting(node.tag);
        break;
      case "li":
      case "dd":
      case "dt":
        this.endItem(node.name === "li");
        break;
      case "button":
        open.closeFrom(open.find(BUTTON, SCOPE));
        break;
      case "input":
      case "textarea":
      case "select":
        open.closeFrom(open.find(SELECT, SCOPE));
        break;
      case "option":
      case "optgroup":
      case "rp":
      case "rt":
        if (/^(?:option|rp|rt)$/.test(open.current.name)) open.closeFrom(open.depth - 1);
        break;
      case "form":
        if (open.current.is(TABLE_FRAME) || open.find(FORM, 0)) return false;
        break;
      case "table": {
        const position = open.findLast((outer) => outer.is(TABLE_PART | TABLE_FRAME));
        if (open.at(position).is(TABLE_FRAME)) closeTablePart(open, TABLE);
      }
    }
    if (node.is(CLOSES_P)) open.closeFrom(open.find(P, SCOPE, BUTTON));
    if (node.is(HEADING) && open.current.is(HEADING)) open.closeFrom(open.depth - 1);
    return true;
  }

  private endItem(ofList: boolean): void {
    const position = this.open.findLast(boundsItem);
    const { name } = this.open.at(position);
    if (ofList ? name === "li" : name === "dd" || name === "dt") this.open.closeFrom(position);
  }

  private endParagraph(): void {
    const position = this.open.find(P, SCOPE, BUTTON);
    if (position) this.open.closeFrom(position);
    else if (this.open.current !== this.head) this.open.place(element("p"));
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

function boundsItem(node: Node): boolean {
  return node.is(SPECIAL) && node.name !== "div" && node.name !== "p" && node.name !== "address";
}

/** A second `<html>` or `<body>` tag adds the attributes that the first one lacked. */
function addAttributes(target: Node, source: Node): void {
  target.id ||= source.id;
  target.className ||= source.className;
  target.attributes ??= [];
  for (const part of source.attributes ?? []) target.attributes.push(part);
}
