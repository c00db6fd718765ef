import { decodePath } from "../../core/paths.ts";
import type { PageFinder } from "../model/page-finder.ts";
import type { PlannedPage } from "../model/plan.ts";
import { NumberList } from "./number-list.ts";
import type { LinkWords, Span } from "./page-words.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A link into a page: the id that it leads to there, and its text. */
export interface InboundLink {
  id: string;
  words: Span;
}

export interface Citations {
  links: InboundLink[];
  /** How many pages they come from. */
  pages: number;
}

/** Past this many, further links into a page tell nothing new. */
const MAX_LINKS_PER_PAGE = 2000;

/** The links in the site's prose. How other pages name a section is often how people ask for it. */
export class InboundLinks {
  /** The words of all links, which their spans point into. */
  readonly words = new NumberList();
  readonly #byFile = new Map<string, Citations & { stemmed: boolean; lastSource?: string }>();
  readonly #finder: PageFinder;
  readonly #vocabulary: Vocabulary;

  constructor(pages: PlannedPage[], finder: PageFinder, vocabulary: Vocabulary) {
    this.#finder = finder;
    this.#vocabulary = vocabulary;
    for (const { file, stemmed } of pages) this.#byFile.set(file, { links: [], pages: 0, stemmed });
  }

  addFrom(source: PlannedPage, links: LinkWords[]): void {
    const fileOf = this.#finder.from(source);
    for (const { href, words } of links) {
      const file = words && fileOf(href);
      const target = file && file !== source.file && this.#byFile.get(file);
      if (!target) continue;
      if (target.lastSource !== source.file) target.pages++;
      target.lastSource = source.file;
      if (target.links.length === MAX_LINKS_PER_PAGE) continue;
      const start = this.words.length;
      for (const word of words) this.words.push(this.#vocabulary.entryOf(word, target.stemmed));
      target.links.push({
        id: href.includes("#") ? decodePath(href.slice(href.indexOf("#") + 1)) : "",
        words: [start, this.words.length],
      });
    }
  }

  to(file: string): Citations {
    return this.#byFile.get(file) ?? { links: [], pages: 0 };
  }
}
