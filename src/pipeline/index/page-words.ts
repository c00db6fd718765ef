import { wordsOf } from "../../core/words/words.ts";
import type { PageBody, Section } from "../model/page.ts";
import { hashOf } from "../plumbing/folder/ledger.ts";
import { bytesPart, type EncodedPart, encodePart, jsonPart, type Part } from "../plumbing/storage/store.ts";
import { NumberList } from "./number-list.ts";
import { cutPassages, encodePassages, MAX_HEADING_CHARS } from "./passages.ts";
import { WordNumbers } from "./word-numbers.ts";

/** A run of a page's words: where it starts among them, and where it ends. */
export type Span = [start: number, end: number];

export interface PageCounts {
  wordCount: number;
  passageCount: number;
  /** A hash of the passages, which stands for them in the build's hash. */
  digest: string;
}

export const COUNTS = jsonPart<PageCounts>("counts");
/** As `encodePassages` gives them. */
export const PASSAGES = bytesPart("passages");
/** The page's distinct words. */
export const DICTIONARY = jsonPart<string[]>("dictionary");
/** The page's words in order, each as its place in the dictionary. */
export const WORDS: Part<Int32Array> = {
  name: "words",
  encode: ({ buffer, byteLength }) => new Uint8Array(buffer, 0, byteLength),
  decode: ({ buffer, length }) => new Int32Array(buffer, 0, length / 4),
};
export const SECTION_WORDS = jsonPart<SectionWords[]>("section words");
export const LINK_WORDS = jsonPart<LinkWords[]>("link words");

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
  words?: string[];
}

/** A link with more text than this is a card or a teaser, and only its start names its target. */
const MAX_LINK_CHARS = 120;
const CONTENTS_LINK_SHARE = 0.6;

/** All of indexing that needs only one page. It runs on any thread, and its result is cached. */
export function analysePage(body: PageBody): EncodedPart[] {
  const passages = cutPassages(body.sections);
  const numbers = new WordNumbers();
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
  const text = encodePassages(passages);
  const counts = {
    wordCount: words.length - firstOfBody,
    passageCount: passages.length,
    digest: hashOf(text),
  };
  return [
    encodePart(COUNTS, counts),
    encodePart(PASSAGES, text),
    encodePart(DICTIONARY, numbers.dictionary),
    encodePart(WORDS, words.view()),
    encodePart(SECTION_WORDS, sections),
    encodePart(LINK_WORDS, linkWordsOf(body, sections)),
  ];
}

function partHeading({ kind, heading, anchor = "" }: Section): [label: string, signature: string] {
  const parameters = kind === "entry" ? heading.search(/.[([=]/) + 1 : 0;
  const cut = Math.min(parameters || heading.length, MAX_HEADING_CHARS);
  return [heading.slice(0, cut), `${heading.slice(cut)} ${kind === "entry" ? anchor : ""}`];
}

/** The page's links to other pages, each `href` once. */
function linkWordsOf({ links }: PageBody, sections: SectionWords[]): LinkWords[] {
  const byHref = new Map<string, LinkWords>();
  for (const { href, text, section } of links) {
    if (href.startsWith("#") || byHref.get(href)?.words) continue;
    const isProse = text !== "" && (sections[section]?.linkShare ?? 0) < CONTENTS_LINK_SHARE;
    byHref.set(href, { href, words: isProse ? wordsOf(text.slice(0, MAX_LINK_CHARS)) : undefined });
  }
  return [...byHref.values()];
}
