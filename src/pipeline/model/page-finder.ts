import { linkResolver, publishedFileAt, type SiteAddress } from "./links.ts";
import type { Page } from "./page.ts";

/** Finds the files that pages link to. */
export class PageFinder {
  readonly #address: SiteAddress;

  constructor(address: SiteAddress) {
    this.#address = address;
  }

  /** Gives the file that an `href` in `page` leads to, or `undefined` if it is none of the site's. */
  from({ file, facts }: Page): (href: string) => string | undefined {
    const resolve = linkResolver(file, facts.baseHref, this.#address);
    const known = new Map<string, string | undefined>();
    return (href) => {
      const front = href.replace(/#.*/s, "");
      if (!known.has(front)) {
        const { own, url } = resolve(front);
        known.set(front, own ? publishedFileAt(url.replaceAll("&amp;", "&"), this.#address) : undefined);
      }
      return known.get(front);
    };
  }
}
