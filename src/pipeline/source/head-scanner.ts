import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { endOfRawText, endOfTag } from "./tag-ends.ts";

/** The attribute that marks our tags, apart from the meta tag, which its name marks. */
export const TAG_MARK = "data-sitehand";

const VOID_IN_HEAD = new Set(["html", "head", "base", "basefont", "bgsound", "link", "meta"]);
const RAW_TEXT_IN_HEAD = new Set(["title", "script", "style", "noscript", "noframes"]);

/** What must stay first: a byte order mark, and the front matter of a page that Jekyll has yet to build. */
const PREAMBLE = /^(?:\ufeff|ï»¿)?(?:---[ \t]*\r?\n(?:[^<]*?\n)??---[ \t]*\r?\n)?/;

export interface Head {
  /** Where the head ends: never inside a tag, a comment or an element of the head. */
  end: number;
  /** Where our own tags lie in it. */
  ours: [start: number, end: number][];
}

interface ScannedTag {
  name: string;
  start: number;
  isOurs: boolean;
}

/** Reads up to where a browser would end the head, whether or not the page has head tags. */
export function scanHead(page: string): Head {
  // To a browser this starts a comment that ends at the first ">", and so it must to the tokenizer.
  const source = page.replaceAll("<![CDATA[", "<![CDATA ");
  const head = { end: PREAMBLE.exec(source)?.[0].length ?? 0, ours: [], templates: 0 };
  for (let from: number | undefined = head.end; from !== undefined; )
    from = new Scanner(source, from, head).scan();
  return head;
}

/** Reads up to the next end tag or element of raw text, and leaves it to `tag-ends.ts` to say where that ends. */
class Scanner implements TokenizerCallbacks {
  readonly #source: string;
  readonly #offset: number;
  readonly #head: Head & { templates: number };
  readonly #tokenizer = new Tokenizer({ decodeEntities: false }, this);
  #tag: ScannedTag = { name: "", start: 0, isOurs: false };
  #attribute = "";
  #resumeAt: number | undefined;

  constructor(page: string, offset: number, head: Head & { templates: number }) {
    this.#source = page.slice(offset);
    this.#offset = offset;
    this.#head = head;
  }

  /** Gives the offset in the page to go on from, unless the head has ended. */
  scan(): number | undefined {
    this.#tokenizer.write(this.#source);
    return this.#resumeAt;
  }

  ontext(start: number, end: number): void {
    const visible = this.#source.slice(start, end).search(/[^ \t\r\n\f]/);
    if (visible >= 0) this.#endHeadAt(start + visible);
  }

  onopentagname(start: number, end: number): void {
    const name = this.#source.slice(start, end).toLowerCase();
    this.#tag = { name, start: start - 1, isOurs: false };
    if (!VOID_IN_HEAD.has(name) && !RAW_TEXT_IN_HEAD.has(name) && name !== "template")
      this.#endHeadAt(start - 1);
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
    if (tag.name === "template") this.#head.templates++;
    if (RAW_TEXT_IN_HEAD.has(tag.name)) this.#skipTo(endOfRawText(this.#source, end + 1, tag.name), tag);
    else this.#pass(end + 1, tag);
  }

  onselfclosingtag(end: number): void {
    this.onopentagend(end);
  }

  onclosetag(start: number, end: number): void {
    const name = this.#source.slice(start, end).toLowerCase();
    if (/^(?:head|body|html|br)$/.test(name)) this.#endHeadAt(start - 2);
    if (name === "template" && this.#head.templates > 0) this.#head.templates--;
    this.#skipTo(endOfTag(this.#source, end));
  }

  oncomment(_start: number, end: number): void {
    this.#pass(end + 1);
  }

  ondeclaration = this.oncomment;
  onprocessinginstruction = this.oncomment;
  oncdata = this.oncomment;

  /** Without an `end`, what is being read runs to the end of the page. */
  #skipTo(end: number | undefined, element?: ScannedTag): void {
    if (end !== undefined && this.#tokenizer.running) {
      this.#pass(end, element);
      this.#resumeAt = this.#offset + end;
    }
    this.#tokenizer.pause();
  }

  #pass(end: number, element?: ScannedTag): void {
    if (!this.#tokenizer.running || this.#head.templates > 0) return;
    if (element?.isOurs) this.#head.ours.push([this.#offset + element.start, this.#offset + end]);
    this.#head.end = this.#offset + end;
  }

  #endHeadAt(end: number): void {
    this.#pass(end);
    if (this.#head.templates === 0) this.#tokenizer.pause();
  }

  onattribend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  onend(): void {}
}
