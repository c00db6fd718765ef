/** What keeps an endless site from making an endless mirror. Each one is a flag of the same name. */
export interface Limits {
  maxPages: number;
  /** Of all the pages together, not compressed. */
  maxBytes: number;
  /** How many links a page may be from the first URL or from a sitemap. */
  maxDepth: number;
}

/** What the user has said of how far a mirror goes. `under` is the path of the folder that it keeps to. */
export type Reach = Partial<Limits> & { under?: string };

export const DEFAULT_MAX_AGE_HOURS = 24;

export const DEFAULT_LIMITS: Limits = { maxPages: 5000, maxBytes: 500_000_000, maxDepth: 100 };

/** The longest wait between two requests that a host can ask of us. A longer one ends the run. */
export const MAX_WAIT_MS = 120_000;

export const REQUESTS_IN_FLIGHT = 4;
export const MAX_SITEMAPS = 200;

/** Counts what a run has fetched, and which limits left something out. */
export class Budget {
  readonly limits: Limits;
  readonly reached = new Set<keyof Limits>();
  #pages = 0;
  #bytes = 0;

  constructor(limits: Limits) {
    this.limits = limits;
  }

  /** Whether one more page is allowed. Ask only when there is one. */
  hasRoom(): boolean {
    if (this.#pages >= this.limits.maxPages) this.reached.add("maxPages");
    return !this.reached.has("maxPages") && !this.reached.has("maxBytes");
  }

  /** Counts a page, or gives `false` if it does not fit. */
  take(bytes: number): boolean {
    if (this.#bytes + bytes > this.limits.maxBytes) this.reached.add("maxBytes");
    if (!this.hasRoom()) return false;
    this.#pages++;
    this.#bytes += bytes;
    return true;
  }
}

/** What to tell the user about a limit that was reached. */
export function limitMessage(name: keyof Limits, limits: Limits): string {
  const [amount, flag] = {
    maxPages: [`${limits.maxPages.toLocaleString("en")} pages`, "--max-pages"],
    maxBytes: [`${limits.maxBytes.toLocaleString("en")} bytes`, "--max-bytes"],
    maxDepth: [`${limits.maxDepth} links from the first page`, "--max-depth"],
  }[name];
  return `The mirror stopped at its limit of ${amount}, and the site has more. Raise ${flag} to get the rest. If the site makes addresses without end, as a calendar does, name a narrower folder with --under.`;
}
