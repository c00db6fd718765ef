import type { InboundLink } from "./inbound.ts";
import type { PageWords, SectionWords } from "./page-words.ts";
import type { PagePlace, PostingLog } from "./posting-log.ts";
import { Tally } from "./tally.ts";
import type { Lexicon } from "./vocabulary.ts";
import { impactOf, lengthFactor, WEIGHTS } from "./weights.ts";

/** The usual length, in words, of this site's passages and pages. */
export interface AverageLengths {
  passage: number;
  page: number;
}

const USUAL_HEADING_WORDS = 3;

/** Gives every term of a page its impacts, on each passage and on the page as a whole. */
export class PageWeigher {
  readonly #log: PostingLog;
  readonly #average: AverageLengths;
  readonly #passage = new Tally();
  readonly #page = new Tally();

  constructor(log: PostingLog, average: AverageLengths) {
    this.#log = log;
    this.#average = average;
  }

  add(place: PagePlace, { sections, wordCount }: PageWords, lexicon: Lexicon, inbound: InboundLink[]): void {
    const page = this.#page;
    const pageFactor = lengthFactor(wordCount, this.#average.page, WEIGHTS.pageLength);
    const linksTo = linksBySection(sections, inbound);
    sections.forEach((section, index) => {
      page.addWords(
        section.heading,
        lexicon,
        index === 0 ? WEIGHTS.title : WEIGHTS.pageHeadings * pageFactor,
      );
      page.addWords(section.name, lexicon, pageFactor);
      const links = linksTo[index] ?? [];
      for (const link of links) page.addWords(link.words, link.lexicon, pageFactor);
      section.passages.forEach((words, piece) => {
        page.addWords(words, lexicon, pageFactor);
        this.#log.openPassage(piece > 0);
        this.#addPassage(words, section, sections, lexicon, links);
      });
    });
    this.#log.closePage(place, page.terms, (term) => impactOf(page.weightOf(term)));
    page.clear();
  }

  #addPassage(
    words: number[],
    section: SectionWords,
    sections: SectionWords[],
    lexicon: Lexicon,
    links: InboundLink[],
  ): void {
    const passage = this.#passage;
    passage.addWords(
      words,
      lexicon,
      lengthFactor(words.length, this.#average.passage, WEIGHTS.passageLength),
    );
    const headingFactor = lengthFactor(section.heading.length, USUAL_HEADING_WORDS, 0.5);
    passage.addWords(section.heading, lexicon, WEIGHTS.heading * headingFactor);
    passage.addWords(section.name, lexicon, WEIGHTS.name);
    for (let above = sections[section.parent]; above; above = sections[above.parent]) {
      passage.addWords(above.isEntry ? above.name : above.heading, lexicon, WEIGHTS.ancestors);
    }
    for (const link of links)
      passage.addWords(link.words, link.lexicon, WEIGHTS.links / Math.sqrt(links.length));
    for (const term of passage.terms) this.#log.add(term, impactOf(passage.weightOf(term)));
    passage.clear();
  }
}

/** A link with no fragment, or an unknown one, leads to the lead. */
function linksBySection(sections: SectionWords[], inbound: InboundLink[]): InboundLink[][] {
  const links = sections.map((): InboundLink[] => []);
  if (inbound.length === 0) return links;
  const sectionOf = new Map(sections.flatMap(({ ids }, index) => ids.map((id) => [id, index] as const)));
  for (const link of inbound) links[sectionOf.get(link.id) ?? 0]?.push(link);
  return links;
}
