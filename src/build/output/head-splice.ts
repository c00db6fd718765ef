/** Puts our tags into a page's bytes and takes them out again. No other byte is touched. */
import { getEncoding } from "encoding-sniffer/sniffer";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";

/** The attribute that marks our tags, apart from the meta tag, which its name marks. */
export const TAG_MARK = "data-sitehand";

const IN_HEAD = new Set(["html", "head", "base", "basefont", "bgsound", "link", "meta"]);
const CONTAINERS_IN_HEAD = new Set(["title", "script", "style", "noscript", "noframes", "template"]);

/**
 * The page with `tags` at the end of its head, in place of any that it had from us. The tags must be ASCII,
 * which every charset but UTF-16 writes alike. `isXml` says whether void tags must close themselves.
 */
export function spliceTags(page: Buffer, tags: (isXml: boolean) => string): Buffer {
  const encoding = getEncoding(page);
  const unit = encoding.startsWith("UTF-16") ? 2 : 1;
  const inOrder = (bytes: Buffer): Buffer => (encoding === "UTF-16BE" ? Buffer.from(bytes).swap16() : bytes);
  // One character for each unit, so that the tokenizer's offsets are offsets in the file.
  const source =
    unit === 2 ? inOrder(page.subarray(0, page.length & ~1)).toString("utf16le") : page.toString("latin1");
  const { end, ours } = new HeadScanner(source).scan();
  const text = tags(/<\?xml|<html[^>]*\sxmlns=/i.test(source.slice(0, Math.min(end, 1024))));
  const pieces: Buffer[] = [];
  let from = 0;
  for (const [start, stop] of ours) {
    pieces.push(page.subarray(from * unit, start * unit));
    from = stop;
  }
  pieces.push(
    page.subarray(from * unit, end * unit),
    inOrder(Buffer.from(text, unit === 2 ? "utf16le" : "latin1")),
  );
  return Buffer.concat([...pieces, page.subarray(end * unit)]);
}

/** Reads up to where a browser would end the head, whether or not the page has head tags. */
class HeadScanner implements TokenizerCallbacks {
  readonly #source: string;
  readonly #tokenizer = new Tokenizer({ decodeEntities: false }, this);
  readonly #ours: [start: number, end: number][] = [];
  /** The end of the head as far as it was read: never inside a tag, a comment or an element of the head. */
  #end: number;
  #tag = { name: "", start: 0, isOurs: false };
  #attribute = "";
  #container: { name: string; start: number; isOurs: boolean; depth: number } | undefined;

  constructor(source: string) {
    this.#source = source;
    this.#end = /^(?:\ufeff|ï»¿)?/.exec(source)?.[0].length ?? 0;
  }

  scan(): { end: number; ours: [start: number, end: number][] } {
    this.#tokenizer.write(this.#source);
    return { end: this.#end, ours: this.#ours };
  }

  ontext(start: number, end: number): void {
    const from = Math.max(start, this.#end);
    const visible = this.#container ? -1 : this.#source.slice(from, end).search(/[^ \t\r\n\f]/);
    if (visible >= 0) this.#stopAt(from + visible);
  }

  onopentagname(start: number, end: number): void {
    const name = this.#source.slice(start, end).toLowerCase();
    this.#tag = { name, start: start - 1, isOurs: false };
    if (!this.#container && !IN_HEAD.has(name) && !CONTAINERS_IN_HEAD.has(name)) this.#stopAt(start - 1);
  }

  onattribname(start: number, end: number): void {
    this.#attribute = this.#source.slice(start, end);
    if (this.#attribute === TAG_MARK && /^(?:meta|link|script)$/.test(this.#tag.name))
      this.#tag.isOurs = true;
  }

  onattribdata(start: number, end: number): void {
    const isMetaName = this.#tag.name === "meta" && this.#attribute === "name";
    if (isMetaName && this.#source.slice(start, end) === "sitehand") this.#tag.isOurs = true;
  }

  onopentagend(end: number): void {
    const tag = this.#tag;
    if (this.#container)
      this.#container.depth += Number(tag.name === "template" && this.#container.name === "template");
    else if (CONTAINERS_IN_HEAD.has(tag.name)) this.#container = { ...tag, depth: 1 };
    else this.#pass(end + 1, tag);
  }

  onselfclosingtag(end: number): void {
    this.onopentagend(end);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#source.slice(start, end).toLowerCase();
    const container = this.#container;
    const after = this.#source.indexOf(">", end) + 1;
    if (!container && /^(?:head|body|html|br)$/.test(name))
      this.#stopAt(this.#source.lastIndexOf("<", start));
    else if (container?.name === name && --container.depth === 0 && after > 0) {
      this.#container = undefined;
      this.#pass(after, container);
    }
  }

  oncomment(_start: number, end: number): void {
    if (!this.#container) this.#pass(end + 1);
  }

  ondeclaration(start: number, end: number): void {
    this.oncomment(start, end);
  }

  onprocessinginstruction(start: number, end: number): void {
    this.oncomment(start, end);
  }

  oncdata(start: number, end: number): void {
    this.oncomment(start, end);
  }

  #pass(end: number, element?: { start: number; isOurs: boolean }): void {
    if (!this.#tokenizer.running) return;
    if (element?.isOurs) this.#ours.push([element.start, end]);
    this.#end = end;
  }

  #stopAt(offset: number): void {
    if (this.#tokenizer.running) this.#end = offset;
    this.#tokenizer.pause();
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  onend(): void {}
}
