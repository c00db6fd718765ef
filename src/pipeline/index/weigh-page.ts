import { WHOLE_LABEL } from "../../core/format/postings.ts";
import { addToList } from "../plumbing/collections.ts";
import type { InboundLink } from "./inbound.ts";
import { shareLabel } from "./label-shares.ts";
import type { SectionWords, Span } from "./page-words.ts";
import { PostingLog } from "./posting-log.ts";
import type { PagePlace } from "./posting-rows.ts";
import { Tally } from "./tally.ts";
import { TermUses } from "./term-uses.ts";
import type { Vocabulary } from "./vocabulary.ts";
import { impactOf, lengthFactor, OPENING_WORDS, pageImpactOf, passagePrior, WEIGHTS } from "./weights.ts";

/** What is the same for every page. */
export interface SiteWords {
  /** The usual length, in words, of a passage and of a page. */
  averagePassage: number;
  averagePage: number;
  /** Each term's text. */
  terms: string[];
  linkWords: Int32Array;
}

export interface PageToWeigh {
  place: PagePlace;
  words: Int32Array;
  wordCount: number;
  sections: SectionWords[];
  vocabulary: Vocabulary;
  links: InboundLink[];
  prior: number;
}

const USUAL_LABEL_WORDS = 3;

/** Gives every term of a page its impacts, on each passage and on the page as a whole. */
export class PageWeigher {
  readonly log = new PostingLog();
  readonly uses = new TermUses();
  readonly #site: SiteWords;
  readonly #label = new Tally();
  readonly #shares = new Tally();
  /** What names a section besides its label: its signature, and the links to it. */
  readonly #names = new Tally();
  readonly #body = new Tally();
  readonly #passage = new Tally();
  readonly #page = new Tally();

  constructor(site: SiteWords) {
    this.#site = site;
  }

  add(page: PageToWeigh): void {
    const { sections, words, vocabulary } = page;
    const pageFactor = lengthFactor(page.wordCount, this.#site.averagePage, WEIGHTS.pageLength);
    const linksTo = linksBySection(sections, page.links);
    sections.forEach((section, index) => {
      this.#label.addWords(words, section.label, vocabulary, 1);
      this.#names.addWords(words, section.signature, vocabulary, WEIGHTS.signature);
      const links = linksTo.get(index) ?? [];
      const linkWeight = WEIGHTS.links / Math.sqrt(links.length);
      for (const link of links)
        this.#names.addWords(this.#site.linkWords, link.words, vocabulary, linkWeight);
      this.#page.addAll(this.#label, index === 0 ? WEIGHTS.pageTitle : WEIGHTS.pageLabel * pageFactor);
      this.#page.addAll(this.#names, pageFactor / WEIGHTS.links);
      const labelLength = shareLabel(words, section.label, vocabulary, this.#site.terms, this.#shares);
      section.passages.forEach((span, piece) => {
        this.log.openPassage(piece > 0);
        this.#body.addWords(words, span, vocabulary, 1);
        this.#page.addAll(this.#body, pageFactor);
        this.#passage.addWords(words, section.terms[piece] ?? [0, 0], vocabulary, WEIGHTS.term);
        this.#addPassage(span, section, page, labelLength);
        this.#body.clear();
      });
      this.#label.clear();
      this.#shares.clear();
      this.#names.clear();
    });
    this.log.closePage(page.place, this.#page, (weight) => pageImpactOf(weight, page.prior));
    this.#page.clear();
  }

  #addPassage([start, end]: Span, section: SectionWords, page: PageToWeigh, labelLength: number): void {
    const { sections, words, vocabulary } = page;
    const { averagePassage } = this.#site;
    const passage = this.#passage;
    passage.addAll(this.#body, lengthFactor(end - start, averagePassage, WEIGHTS.passageLength));
    passage.addAll(
      this.#label,
      WEIGHTS.label * lengthFactor(labelLength, USUAL_LABEL_WORDS, WEIGHTS.labelLength),
    );
    passage.addAll(this.#names, 1);
    if (start === section.passages[0]?.[0]) {
      passage.addWords(words, [start, Math.min(end, start + OPENING_WORDS)], vocabulary, WEIGHTS.opening);
    }
    // What a passage only inherits does not make a term any less rare.
    const ownTerms = passage.terms.length;
    const [lead, parent] = [sections[0], sections[section.parent]];
    if (lead && lead !== section) passage.addWords(words, lead.label, vocabulary, WEIGHTS.title);
    if (parent && parent !== lead) passage.addWords(words, parent.label, vocabulary, WEIGHTS.parent);
    const length = (end - start) / averagePassage;
    const prior = page.prior + passagePrior(section === lead, section.linkShare, length);
    // A page that is just a list of links is still the answer to its own title.
    const labelPrior = section === lead ? page.prior + passagePrior(true, 0, length) : prior;
    for (let index = 0; index < passage.terms.length; index++) {
      const term = passage.terms.items[index] ?? 0;
      const isInLabel = this.#label.weightOf(term) > 0;
      if (index < ownTerms) this.uses.add(term, isInLabel, this.#body.weightOf(term));
      const share = Math.ceil(WHOLE_LABEL * Math.min(1, this.#shares.weightOf(term)) - 0.01);
      this.log.add(term, impactOf(passage.weightOf(term), isInLabel ? labelPrior : prior), share);
    }
    passage.clear();
  }
}

/** A link with no fragment, or an unknown one, leads to the lead. */
function linksBySection(sections: SectionWords[], inbound: InboundLink[]): Map<number, InboundLink[]> {
  const links = new Map<number, InboundLink[]>();
  const sectionOf = new Map<string, number>();
  for (const [index, { ids }] of inbound.length > 0 ? sections.entries() : [])
    for (const id of ids) sectionOf.set(id, index);
  for (const link of inbound) addToList(links, sectionOf.get(link.id) ?? 0, link);
  return links;
}
