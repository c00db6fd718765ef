import type { Link, Section } from "../extract/types.ts";
import { MAX_HEADING_CHARS, type Passage } from "./passages.ts";
import type { WordNumbers } from "./word-numbers.ts";

/** What the index needs of a page, with each word as its number. */
export interface PageWords {
  sections: SectionWords[];
  wordCount: number;
}

export interface SectionWords {
  parent: number;
  isEntry: boolean;
  /** Every id that leads into the section. */
  ids: string[];
  heading: number[];
  /** An entry's id, which often holds the qualified name that its signature leaves out. */
  name: number[];
  passages: number[][];
}

export interface LinkWords {
  href: string;
  words: number[];
}

/** A link with more text than this is a card or a teaser, and only its start names its target. */
const MAX_LINK_CHARS = 120;

export function pageWordsOf(sections: Section[], passages: Passage[], numbers: WordNumbers): PageWords {
  const result = sections.map(
    ({ parent, kind, anchor, ids, heading }): SectionWords => ({
      parent,
      isEntry: kind === "entry",
      ids: anchor ? [anchor, ...ids] : ids,
      heading: numbers.of(heading.slice(0, 10 * MAX_HEADING_CHARS)),
      name: kind === "entry" ? numbers.of(anchor ?? "") : [],
      passages: [],
    }),
  );
  let wordCount = 0;
  for (const { section, text } of passages) {
    // Borrowed text is for show; it is indexed where it belongs.
    const words = sections[section]?.text ? numbers.of(text) : [];
    result[section]?.passages.push(words);
    wordCount += words.length;
  }
  return { sections: result, wordCount };
}

/** The page's links to other pages, each `href` once. */
export function linkWordsOf(links: Link[], numbers: WordNumbers): LinkWords[] {
  const texts = new Map<string, string>();
  for (const { href, text } of links) if (!href.startsWith("#") && !texts.get(href)) texts.set(href, text);
  return [...texts].map(([href, text]) => ({ href, words: numbers.of(text.slice(0, MAX_LINK_CHARS)) }));
}
