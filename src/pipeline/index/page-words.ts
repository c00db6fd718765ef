import type { PageBody, Section } from "../model/page.ts";
import type { Spool, Spooled } from "../plumbing/storage/scratch.ts";
import { NumberList } from "./number-list.ts";
import { MAX_HEADING_CHARS, type Passage } from "./passages.ts";
import type { WordNumbers } from "./word-numbers.ts";

/** A run of a page's words: where it starts among them, and where it ends. */
export type Span = [start: number, end: number];

/** What the index needs of a page. It lies in the spool. */
export interface PageWords {
  /** Each word as its number, in 32 bits. */
  numbers: Spooled<Uint8Array>;
  sections: Spooled<SectionWords[]>;
  links: Spooled<LinkWords[]>;
  wordCount: number;
}

export interface SectionWords {
  parent: number;
  /** Every id that leads into the section. */
  ids: string[];
  /** The share of its text that is links. A table of contents has nearly 1. */
  linkShare: number;
  /** A heading's text, or the name at the start of an entry's signature. */
  label: Span;
  /** The rest of an entry's signature, and its id, which often holds the qualified name. */
  signature: Span;
  passages: Span[];
  /** For each passage, the terms that it defines. */
  terms: Span[];
}

export interface LinkWords {
  href: string;
  /** Absent for a link in a table of contents: it only repeats its target's title, and is no recommendation. */
  words?: number[];
}

/** A link with more text than this is a card or a teaser, and only its start names its target. */
const MAX_LINK_CHARS = 120;
const CONTENTS_LINK_SHARE = 0.6;

export function spoolWords(
  body: PageBody,
  passages: Passage[],
  numbers: WordNumbers,
  spool: Spool,
): PageWords {
  const words = new NumberList();
  const spanOf = (text: string): Span => {
    const start = words.length;
    numbers.scan(text, words);
    return [start, words.length];
  };
  const linkChars = body.sections.map(() => 0);
  for (const { section, text } of body.links) linkChars[section] = (linkChars[section] ?? 0) + text.length;
  const sections = body.sections.map((section, index): SectionWords => {
    const { parent, anchor, ids, text } = section;
    const [label, signature] = partHeading(section);
    return {
      parent,
      ids: anchor ? [anchor, ...ids] : ids,
      linkShare: Math.min(1, Math.round((100 * (linkChars[index] ?? 0)) / (text.length + 1)) / 100),
      label: spanOf(label),
      signature: spanOf(signature),
      passages: [],
      terms: [],
    };
  });
  for (const { section, terms } of passages) sections[section]?.terms.push(spanOf(terms));
  const firstOfBody = words.length;
  for (const { section, text } of passages) {
    // Borrowed text is for show; it is indexed where it belongs.
    sections[section]?.passages.push(spanOf(body.sections[section]?.text ? text : ""));
  }
  return {
    numbers: spool.putBytes(new Uint8Array(words.items.buffer, 0, 4 * words.length)),
    sections: spool.put(sections),
    links: spool.put(linkWordsOf(body, sections, numbers)),
    wordCount: words.length - firstOfBody,
  };
}

export function readNumbers({ numbers }: PageWords, spool: Spool): Int32Array {
  const words = new Int32Array(numbers.length / 4);
  spool.readInto(new Uint8Array(words.buffer), numbers);
  return words;
}

function partHeading({ kind, heading, anchor = "" }: Section): [label: string, signature: string] {
  const parameters = kind === "entry" ? heading.search(/.[([=]/) + 1 : 0;
  const cut = Math.min(parameters || heading.length, MAX_HEADING_CHARS);
  return [heading.slice(0, cut), `${heading.slice(cut)} ${kind === "entry" ? anchor : ""}`];
}

/** The page's links to other pages, each `href` once. */
function linkWordsOf({ links }: PageBody, sections: SectionWords[], numbers: WordNumbers): LinkWords[] {
  const byHref = new Map<string, LinkWords>();
  const words = new NumberList();
  for (const { href, text, section } of links) {
    if (href.startsWith("#") || byHref.get(href)?.words) continue;
    const isProse = text !== "" && (sections[section]?.linkShare ?? 0) < CONTENTS_LINK_SHARE;
    words.length = 0;
    if (isProse) numbers.scan(text.slice(0, MAX_LINK_CHARS), words);
    byHref.set(href, { href, words: isProse ? Array.from(words.view()) : undefined });
  }
  return [...byHref.values()];
}
