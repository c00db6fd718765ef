import { SitehandError } from "../../../core/failure.ts";
import { parseUrl } from "../../../core/paths.ts";

const PAGE_NAME = /[^/]*\.(?:x?html?|php|aspx?|jsp|cgi)$/i;

/** ".." as a server may read it after decoding, though the URL parser does not: `..%2F`, `..%5C`, `..;`. */
const HIDDEN_PARENT = /(?:\/|%2f|%5c)(?:\.|%2e){2}(?:$|[/;]|%2f|%5c)/i;

/** The part of the web that one mirror may ask for: one origin, and one folder on it. */
export class Scope {
  readonly first: string;
  readonly origin: string;
  /** A URL that ends in a slash. `/docs`, `/docs/` and `/docs/intro.html` all have the folder `/docs/`. */
  readonly folder: string;

  constructor(firstUrl: string) {
    const url = parseUrl(firstUrl);
    if (!url || !/^https?:$/.test(url.protocol))
      throw new SitehandError(`${firstUrl} is not a valid URL; give one such as https://example.com/docs/.`);
    if (url.username || url.password) {
      throw new SitehandError(
        `The URL of ${url.host} holds a user name or password; take it out, and give it as --header "Authorization: Basic ...".`,
      );
    }
    this.origin = url.origin;
    this.first = addressOf(url);
    this.folder = url.origin + new URL(this.first).pathname.replace(PAGE_NAME, "").replace(/\/?$/, "/");
  }

  /** Whether an address is in the folder, or is the folder without its last slash. */
  has(address: string): boolean {
    const path = address.replace(/\?.*/s, "");
    return `${path}/`.startsWith(this.folder) && !HIDDEN_PARENT.test(path);
  }

  /** Only robots.txt, sitemaps and llms.txt are read from outside the folder. */
  isOnOrigin(address: string): boolean {
    return address.startsWith(`${this.origin}/`);
  }
}

/** Where a link leads, in the one spelling that the mirror uses: no fragment, password or double slash. */
export function resolveLink(href: string, base: string): string | undefined {
  const url = parseUrl(href, base);
  return url && /^https?:$/.test(url.protocol) ? addressOf(url) : undefined;
}

function addressOf({ origin, pathname, search }: URL): string {
  return origin + pathname.replace(/\/{2,}/g, "/") + search;
}
