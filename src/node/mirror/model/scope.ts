import { SitehandError } from "../../../core/failure.ts";
import { pageKey, parseUrl, withoutQuery } from "../../../core/paths.ts";

const PAGE_NAME = /[^/]*\.(?:x?html?|php|aspx?|jsp|cgi)$/i;

/** ".." as a server may read it after decoding, though the URL parser does not: `..%2F`, `..%5C`, `..;`. */
const HIDDEN_PARENT = /(?:\/|%2f|%5c)(?:\.|%2e){2}(?:$|[/;]|%2f|%5c)/i;

/** The part of the web that one mirror may ask for: one origin, and one folder on it. */
export class Scope {
  readonly first: string;
  readonly origin: string;
  /** A URL that ends in a slash. `/docs`, `/docs/` and `/docs/intro.html` all have the folder `/docs/`. */
  readonly folder: string;

  /** Without a `folder`, that follows from the URL alone. */
  constructor(firstUrl: string, folder?: string) {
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
    this.folder =
      folder ?? url.origin + new URL(this.first).pathname.replace(PAGE_NAME, "").replace(/\/?$/, "/");
  }

  /** The scope with a folder that is given as a path or as a URL, as `--under` takes it. */
  under(path: string): Scope {
    const folder = resolveLink(path, `${this.origin}/`);
    if (!folder || !this.isOnOrigin(folder))
      throw new SitehandError(`--under ${path} is not on ${this.origin}; give a path such as /docs/.`);
    return new Scope(this.first, withoutQuery(folder).replace(/\/?$/, "/"));
  }

  has(address: string): boolean {
    return isUnder(address, this.folder) && !HIDDEN_PARENT.test(withoutQuery(address));
  }

  /** Only robots.txt, sitemaps, llms.txt and the files that pages load are read from outside the folder. */
  isOnOrigin(address: string): boolean {
    return address.startsWith(`${this.origin}/`);
  }
}

/** Whether an address is in a folder, or is that folder without its last slash. */
export function isUnder(address: string, folder: string): boolean {
  return `${withoutQuery(address)}/`.startsWith(folder);
}

/** The URLs of the folders that an address is in, from the nearest to the origin's root. */
export function foldersOf(address: string): string[] {
  const folder = new URL(".", address).href;
  const parent = new URL("..", folder).href;
  return parent === folder ? [folder] : [folder, ...foldersOf(parent)];
}

/** What all spellings of a page's address share, with or without a query. */
export function placeOf(address: string): string {
  return pageKey(withoutQuery(address));
}

/** Where a link leads, in the one spelling that the mirror uses: no fragment, password or double slash. */
export function resolveLink(href: string, base: string): string | undefined {
  const url = parseUrl(href, base);
  return url && /^https?:$/.test(url.protocol) ? addressOf(url) : undefined;
}

function addressOf({ origin, pathname, search }: URL): string {
  return origin + pathname.replace(/\/{2,}/g, "/") + search;
}
