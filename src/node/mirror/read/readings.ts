import { isHtmlVisit, type Visit } from "../folder/state.ts";
import type { FetchedBodies } from "../folder/store.ts";
import { type Look, lookOfFile, readPage } from "./look.ts";
import type { PageLinks } from "./page-links.ts";

const PAGES_WITH_LINKS = 16;

/** Reads stored pages. It remembers every look, but links only of the last few pages, as they take much room. */
export class Readings {
  readonly #store: FetchedBodies;
  readonly #looks = new Map<string, Look>();
  readonly #links = new Map<string, PageLinks>();

  constructor(store: FetchedBodies) {
    this.#store = store;
  }

  /** `undefined` for a visit that has no content. */
  lookOf(visit: Visit | undefined): Look | undefined {
    if (!visit?.body) return undefined;
    if (!this.#looks.has(nameOf(visit))) this.#read(visit, visit.body);
    return this.#looks.get(nameOf(visit));
  }

  /** The links that we may follow. */
  linksOf(visit: Visit): PageLinks {
    if (!visit.body) return { links: [] };
    const found = this.#links.get(nameOf(visit)) ?? this.#read(visit, visit.body);
    return visit.nofollow ? { ...found, links: [] } : found;
  }

  #read(visit: Visit, body: string): PageLinks {
    const bytes = this.#store.get(body);
    const { look, ...links } = isHtmlVisit(visit)
      ? readPage(bytes, visit.url)
      : { look: lookOfFile(bytes), links: [] };
    this.#looks.set(nameOf(visit), look);
    const [oldest = ""] = this.#links.set(nameOf(visit), links).keys();
    if (this.#links.size > PAGES_WITH_LINKS) this.#links.delete(oldest);
    return links;
  }
}

function nameOf({ url, body }: Visit): string {
  return `${body} ${url}`;
}
