import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { decodeAttribute, decodeEntities, oneLine, withoutControls } from "../../plumbing/text.ts";
import { Document } from "./document.ts";
import { endOfRawText, endOfShapes } from "./insides.ts";
import { laysOutChildren } from "./layout.ts";
import { Node, TEXT } from "./node.ts";
import { RuleLog } from "./rule-log.ts";
import { canSkip, endOfMenu, tokensAt } from "./skip.ts";
import { RAW_TEXT, SPAN } from "./tags.ts";
import { TreeBuilder } from "./tree-builder.ts";

/** What a tree may leave out, where nothing will ask for it. */
export interface Omissions {
  /** The insides of long `<nav>` and `role="navigation"` elements. */
  menus?: boolean;
  /** The `<span>`s around a highlighter's tokens, whose text stays, and the shapes of an icon. */
  tokens?: boolean;
}

const TAGS = /<[^>]*>/g;

export function parseHtml(source: string, omit: Omissions = {}, log = new RuleLog()): Document {
  const reader = new Reader(withoutControls(source), omit, log);
  reader.read();
  return reader.document;
}

/** Turns the tokenizer's offsets into nodes for the tree builder. */
class Reader implements TokenizerCallbacks {
  readonly tree = new TreeBuilder();
  readonly document: Document;
  private readonly tokenizer = new Tokenizer({ decodeEntities: false }, this);
  private readonly source: string;
  private readonly omitsTokens: boolean;
  /** Where in `source` the tokenizer started, and where it is to start again after what was skipped. */
  private base = 0;
  private resumeAt = 0;
  /** Menus that start before this were covered by an earlier search, so that no text is searched twice. */
  private searchedTo: number;
  private node = new Node(TEXT);
  private attributeName = "";
  private attributeValue = "";
  /** Where a newline would be the one that follows `<pre>`, which is no part of its text. */
  private preStart = -1;

  /** For each of React's open boundaries, the index in `elements` of its template, or -1 if its text is in place. */
  private readonly boundaries: number[] = [];

  constructor(source: string, omit: Omissions, log: RuleLog) {
    this.document = new Document(this.tree, source, log);
    this.source = source;
    this.omitsTokens = omit.tokens ?? false;
    this.searchedTo = omit.menus ? 0 : source.length;
  }

  read(): void {
    do {
      this.base = this.resumeAt;
      this.tokenizer.reset();
      this.tokenizer.write(this.source.slice(this.base));
    } while (!this.tokenizer.running);
    this.tokenizer.end();
  }

  isInForeignContext(): boolean {
    return this.tree.inForeignContent;
  }

  ontext(start: number, end: number): void {
    // The tokenizer reports a tag that the end of the file cuts short as text from -1.
    if (start < 0) return;
    let from = this.base + start;
    if (from === this.preStart && this.source[from] === "\n") from++;
    const raw = this.source.slice(from, this.base + end);
    if (raw) this.tree.text(this.tree.open.current.is(RAW_TEXT) ? raw : decodeEntities(raw));
  }

  oncdata(start: number, end: number, endOffset: number): void {
    if (this.tree.inForeignContent)
      this.tree.text(this.source.slice(this.base + start, this.base + end - endOffset));
  }

  onopentagname(start: number, end: number): void {
    const tag = this.tree.tags.read(this.source, this.base + start, this.base + end);
    const tokens = tag === SPAN && this.omitsTokens && this.tree.takesAnyText;
    if (!(tokens && this.skipTokens(this.base + start - 1))) this.node = new Node(tag);
  }

  onattribname(start: number, end: number): void {
    const { source, base } = this;
    const name = source.slice(base + start, base + end);
    this.attributeName = name === "class" ? "class" : name === "href" ? "href" : name.toLowerCase();
    this.attributeValue = "";
  }

  onattribdata(start: number, end: number): void {
    this.attributeValue = this.source.slice(this.base + start, this.base + end);
  }

  onattribend(): void {
    const { node, attributeName: name, attributeValue: value } = this;
    if (name === "class") node.className ||= decodeAttribute(value);
    else if (name === "id") node.id ||= decodeAttribute(value);
    else if (node.attributes) node.attributes.push(name, value);
    else node.attributes = [name, value];
  }

  onopentagend(end: number): void {
    this.finishTag(this.base + end + 1, false);
  }

  onselfclosingtag(end: number): void {
    this.finishTag(this.base + end + 1, true);
  }

  onclosetag(start: number, end: number): void {
    this.tree.end(this.tree.tags.read(this.source, this.base + start, this.base + end));
  }

  /** React puts `<!--$?-->` and `<!--/$-->` around the placeholder of a part that it sends later. */
  oncomment(start: number, end: number, endOffset: number): void {
    const { elements, placeholderEnds } = this.document;
    const text = this.source.slice(this.base + start, this.base + end - endOffset);
    if (text.length <= 2 && text.startsWith("$")) this.boundaries.push(text === "$?" ? elements.length : -1);
    if (text !== "/$") return;
    const [template, last] = [elements[this.boundaries.pop() ?? -1], this.tree.open.current.last];
    if (template && last) placeholderEnds.set(template, last);
  }

  private finishTag(contentStart: number, selfClosing: boolean): void {
    // A tokenizer that is paused on a tag's name still reports the ">" that ended the name.
    if (!this.tokenizer.running) return;
    const { node } = this;
    const { name } = node;
    const isBareSpan = node.tag === SPAN && !node.attributes && !node.id;
    this.tree.start(node, selfClosing);
    if (isBareSpan || !(node.parent || name === "html" || name === "body")) return;
    this.document.add(node);
    if (name === "pre" || name === "textarea" || name === "listing") this.preStart = contentStart;
    else if (name === "script" || name === "style" || name === "svg") this.skipInside(node, contentStart);
    else if (contentStart > this.searchedTo) this.skipMenu(node, contentStart);
  }

  /** A search finds the end of a long script or of an icon far sooner than the tokenizer does. */
  private skipInside(node: Node, start: number): void {
    if (this.tree.open.current !== node || !this.omitsTokens) return;
    const isRaw = node.is(RAW_TEXT);
    const end = isRaw ? endOfRawText(node.name, this.source, start) : endOfShapes(this.source, start);
    if (end <= start) return;
    if (isRaw) this.tree.text(this.source.slice(start, end));
    this.skipTo(end);
  }

  private skipMenu(node: Node, start: number): void {
    const end = endOfMenu(node, this.source, start);
    if (end < 0) return;
    this.searchedTo = end;
    if (!canSkip(this.source, start, end)) return;
    const text = (): string => oneLine(decodeEntities(this.source.slice(start, end).replace(TAGS, " ")));
    this.document.log.leaveOut(node, "long-menu", text);
    this.skipTo(end);
  }

  private skipTokens(start: number): boolean {
    const tokens = tokensAt(this.source, start);
    if (!tokens || laysOutChildren(this.tree.open.current)) return false;
    const text = decodeEntities(tokens.replace(TAGS, ""));
    if (text) this.tree.text(text);
    this.skipTo(start + tokens.length);
    return true;
  }

  private skipTo(end: number): void {
    this.resumeAt = end;
    this.tokenizer.pause();
  }

  onattribentity(): void {}
  ontextentity(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}
}
