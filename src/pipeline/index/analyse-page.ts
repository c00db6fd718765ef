/** All of indexing that needs only one page. It runs on any thread, and its result is cached. */

import { BLOCK, PASSAGES_PER_RUN, type PassageRecord, TRAIL } from "../../core/format/passages.ts";
import { languageOf } from "../../core/language.ts";
import { FIELDS } from "../../core/search/weights.ts";
import { clip } from "../../core/text.ts";
import { isStopWord } from "../../core/words/stop-words.ts";
import { isSymbol, isUnspaced } from "../../core/words/words.ts";
import type { ExtractedPage, PageBody, Section } from "../model/page.ts";
import { addToList } from "../plumbing/collections.ts";
import { bytesPart, type EncodedPart, encodePart, jsonPart } from "../plumbing/storage/store.ts";
import { definitionsOf, type PageDefinition } from "./definitions.ts";
import { type Dictionary, dictionaryFor, type Word } from "./dictionary.ts";
import { metaTextOf, weighedTexts } from "./owner-weights.ts";
import { TermCounter } from "./page-terms.ts";
import { cutPassages, MAX_HEADING_CHARS, type PagePassage } from "./passages.ts";

/** What the site-wide step needs to know of every page before it starts. */
export interface PageSummary {
  /** The language that it was stemmed in. */
  lang: string;
  words: number;
  passages: number;
  termBytes: number;
  textBytes: number;
  /** For each page that it links to: the `href`, and the `LinkText`s as JSON. */
  links: [href: string, texts: string][];
  /** Its words, parted by spaces, and how often it has each. */
  spellings: string;
  counts: number[];
}

/** The fragment that a link leads to, and the two hashes of each term of its text. */
export type LinkText = [fragment: string, ...hashes: number[]];

export interface PassageFacts {
  /** The first passage of the same section. */
  first: number;
  words: number;
  /** The share of its section's text that is links. A table of contents has nearly 1. */
  linkShare: number;
  /** The ids that lead here. */
  ids?: string[];
  /** For an entry without an id, the index of its section. */
  entry?: number;
}

export const SUMMARY = jsonPart<PageSummary>("index summary");
export const PASSAGE_FACTS = jsonPart<PassageFacts[]>("passage facts");
/** As `readTerms` takes them. */
export const TERMS = bytesPart("terms");
export const DEFINITIONS = jsonPart<PageDefinition[]>("definitions");
/** One line of JSON for each run of `PassageRecord`s. */
export const RUNS = bytesPart("runs");

/** A heading or a term with more words than this is a sentence, and only its start names anything. */
const MAX_NAME_WORDS = 25;

/** A link with more text than this is a card or a teaser, and only its start names its target. */
const MAX_LINK_CHARS = 120;

/** The links of a section that is mostly links only repeat their targets' titles, and recommend nothing. */
const CONTENTS_LINK_SHARE = 0.6;

/** `siteLang` is the `lang` option, for a page that declares no language. */
export function analysePage({ facts, body }: ExtractedPage, siteLang = "en"): EncodedPart[] {
  const { sections } = body;
  const lang = languageOf(facts.lang ?? siteLang);
  const passages = cutPassages(sections);
  const linkShares = linkSharesOf(body);
  const dictionary = dictionaryFor(lang);
  const counter = new TermCounter(dictionary);
  const names = sections.map((section) => dictionary.wordsOf(nameOf(section)));
  const weighed = weighedTexts(sections, passages);
  const passageFacts = passages.map((passage, number): PassageFacts => {
    const { kind, anchor, ids } = sections[passage.section] as Section;
    counter.passage = number;
    const words = countPassage(passage, sections, names, dictionary, counter);
    if (number === 0 && facts.marks) counter.addText(dictionary.wordsOf(metaTextOf(facts.marks)));
    for (const [text, times] of weighed.get(number) ?? []) counter.reweigh(dictionary.wordsOf(text), times);
    return {
      first: passage.first,
      words,
      linkShare: linkShares[passage.section] ?? 0,
      ids: number === passage.first && anchor ? [anchor, ...ids] : undefined,
      entry: kind === "entry" && !anchor ? passage.section : undefined,
    };
  });
  const links = linkTextsOf(body, linkShares, dictionary);
  const { terms, spellings, counts } = counter.finish();
  const runs = Buffer.from(runsOf(passages, sections));
  const summary: PageSummary = {
    lang,
    words: passageFacts.reduce((sum, { words }) => sum + words, 0),
    passages: passages.length,
    termBytes: terms.length,
    textBytes: runs.length,
    links,
    spellings,
    counts,
  };
  return [
    encodePart(SUMMARY, summary),
    encodePart(PASSAGE_FACTS, passageFacts),
    [TERMS.name, terms],
    encodePart(DEFINITIONS, definitionsOf(body, passages, linkShares)),
    encodePart(RUNS, runs),
  ];
}

/** Counts a passage's terms in all its fields, and gives the number of words in its text. `names` are by section. */
function countPassage(
  passage: PagePassage,
  sections: Section[],
  names: Word[][],
  dictionary: Dictionary,
  counter: TermCounter,
): number {
  const section = sections[passage.section] as Section;
  const { heading, parent } = section;
  let wordCount = 0;
  for (const block of passage.isBorrowed ? [] : passage.blocks) {
    const words = dictionary.wordsOf(block.text);
    counter.addText(words);
    if (block.kind === BLOCK.heading || block.kind === BLOCK.term)
      counter.addField(words.slice(0, MAX_NAME_WORDS), FIELDS.name, true);
    wordCount += words.length;
  }
  const words = names[passage.section] as Word[];
  counter.addHeading(words, meaningfulWords(words, dictionary), FIELDS.name);
  counter.addField(dictionary.wordsOf(heading.slice(nameOf(section).length)), 1, true);
  if (parent >= 0) counter.addField(names[0] as Word[], FIELDS.name, false);
  if (parent > 0) counter.addField(names[parent] as Word[], FIELDS.parent, false);
  return wordCount;
}

/** A heading, or an entry's signature up to its parameters. A list of flags has all their names. */
function nameOf({ kind, heading }: Section): string {
  const parameters = kind === "entry" && !heading.startsWith("-") ? heading.search(/.[([=]/) + 1 : 0;
  return heading.slice(0, Math.min(parameters || heading.length, MAX_HEADING_CHARS));
}

/** The words of a heading that someone would type to name it. */
function meaningfulWords(words: Word[], dictionary: Dictionary): Word[] {
  const isFiller = (word: string): boolean =>
    /^[\d.]+$/.test(word) ||
    isStopWord(word.toLowerCase()) ||
    (word.length === 1 && (isUnspaced(word) || isSymbol(word)));
  const meaningful = words.filter((word) => !isFiller(dictionary.textOf(word)));
  return meaningful.length > 0
    ? meaningful
    : words.filter((word) => !/^[\d.]+$/.test(dictionary.textOf(word)));
}

function linkSharesOf({ sections, links }: PageBody): number[] {
  const linkChars = new Uint32Array(sections.length);
  for (const { section, text } of links) linkChars[section] = (linkChars[section] ?? 0) + text.length;
  // In tenths, so that a small edit does not change it.
  return sections.map(({ text }, at) =>
    Math.min(1, Math.round((10 * (linkChars[at] ?? 0)) / (text.length + 1)) / 10),
  );
}

function linkTextsOf(
  { links }: PageBody,
  linkShares: number[],
  dictionary: Dictionary,
): PageSummary["links"] {
  const byPage = new Map<string, LinkText[]>();
  const { isCommon, shardHash, keyHash } = dictionary.terms;
  const seen = new Set<string>();
  for (const { href, text, section } of links) {
    if (href.startsWith("#") || !text || seen.has(href)) continue;
    if ((linkShares[section] ?? 0) >= CONTENTS_LINK_SHARE) continue;
    seen.add(href);
    const [page = "", fragment = ""] = href.split("#");
    const link: LinkText = [fragment];
    for (const word of dictionary.wordsOf(text.slice(0, MAX_LINK_CHARS)))
      for (const term of dictionary.termsOf(word))
        if (!isCommon[term]) link.push(shardHash[term] as number, keyHash[term] as number);
    addToList(byPage, page, link);
  }
  return [...byPage].map(([href, texts]) => [href, JSON.stringify(texts)]);
}

/** A heading inside an entry, or one that its page repeats under several others, comes after the name above it. */
function shownHeadings(sections: Section[]): string[] {
  const counts = new Map<string, number>();
  for (const { heading } of sections) counts.set(heading, (counts.get(heading) ?? 0) + 1);
  return sections.map(({ kind, heading, parent }) => {
    const above = parent > 0 && kind === "heading" ? sections[parent] : undefined;
    const isPart = above && (above.kind === "entry" || counts.get(heading) !== 1);
    return kind === "lead"
      ? ""
      : clip(isPart ? nameOf(above).trim() + TRAIL + heading : heading, MAX_HEADING_CHARS);
  });
}

function runsOf(passages: PagePassage[], sections: Section[]): string {
  const parents = new Set(passages.map(({ section }) => sections[section]?.parent));
  const headings = shownHeadings(sections);
  const records = passages.map(({ section, first, anchor, blocks }, number): PassageRecord => {
    const more = number > first || passages[number + 1]?.first === first || parents.has(section);
    return [anchor, headings[section] ?? "", more ? 1 : 0, ...blocks.map(({ kind, text }) => kind + text)];
  });
  let lines = "";
  for (let start = 0; start < records.length; start += PASSAGES_PER_RUN)
    lines += `${JSON.stringify(records.slice(start, start + PASSAGES_PER_RUN))}\n`;
  return lines;
}
