import type { SectionRecord } from "../format/records.ts";

export interface PagefindQuery {
  text: string;
  folder: string;
  index: string;
  /** What was loaded for one build must not answer for another. */
  build: string;
  /** It aborts when the call is over. */
  signal: AbortSignal;
}

/** Runs a site's Pagefind, best match first. Only a transport that may run the site's code has one. */
export type RunPagefind = (query: PagefindQuery) => Promise<LoadMatch[]>;

/** Loads a match's text. It gives `undefined` if the page turns out not to have any of the words. */
export type LoadMatch = () => Promise<PageMatch | undefined>;

export interface PageMatch {
  /** From the site's root. */
  url: string;
  /** The one of a page's sections that holds the most of the query: none, for the text above them. */
  locate(sections: SectionRecord[]): { section?: SectionRecord; excerpt(maxChars: number): string };
}

/** The part of Pagefind's JavaScript API that we use. */
export interface PagefindInstance {
  search(term: string): Promise<{ results: PagefindResult[] }>;
}

export interface PagefindResult {
  id: string;
  score: number;
  /** The places of the matching words in the fragment. */
  words: number[];
  data(): Promise<PagefindFragment>;
}

export interface PagefindFragment {
  raw_url: string;
  /** With `<` and `>` escaped, and a zero-width space between the words of a script that has no spaces. */
  raw_content: string;
  meta: Record<string, string>;
  anchors: { id: string; location: number }[];
}
