/**
 * A site path is a URL path below the site's root: percent-encoded, with no leading slash, as in "guide/" or
 * "a/b.html#c". The data files hold only site paths, so a build works wherever it is mounted.
 */

/** A made-up origin for resolving links where the real one is unknown. It is never requested. */
export const NOWHERE = "https://site.invalid";

/** Percent-encodes a file's path, the parentheses that would end a Markdown link included. */
export function encodePath(file: string): string {
  return encodeURIComponent(file).replaceAll("%2F", "/").replaceAll("(", "%28").replaceAll(")", "%29");
}

/** Percent-decodes, and leaves text that is not valid percent-encoding as it is. */
export function decodePath(path: string): string {
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

/**
 * `url` with the fragment that leads to an id. Some viewers take the place from a query, as in Docsify's `?id=setup`.
 * Such an anchor is the URL's ending as it stands. PDF viewers know `#page=2` only with its "=" as it is.
 */
export function withAnchor(url: string, anchor: string | undefined): string {
  if (!anchor) return url;
  if (/^\?[\w.]+=/.test(anchor)) return url + anchor;
  return `${url}#${/^page=\d+$/.test(anchor) ? anchor : encodePath(anchor)}`;
}

/**
 * The folder that a page's relative links start from, and that its twin lies in: empty, or ending in a slash. A route
 * after "#" counts as folders, so that is `docs/a/` for both `docs/a/b.html` and `docs/#/a/b`.
 */
export function folderOf(path: string): string {
  const plain = withoutQuery(withRouteAsFolders(path));
  return plain.slice(0, plain.lastIndexOf("/") + 1);
}

function withRouteAsFolders(path: string): string {
  const [page = "", route] = path.split("#/");
  if (!route) return page;
  const folder = page.replace(/(?:(?:^|\/)index)?\.html?$|\/$/i, "");
  return folder ? `${folder}/${route}` : route;
}

/** The end of a path that names a folder's own page. */
export const FOLDER_PAGE = /(?:^|\/)index\.html?$/i;

/** What all spellings of a page's address share: "a/b" for `a/b/`, `a/b.html`, `a/b/index.html` and `a/b.md`. */
export function pageKey(path: string): string {
  return decodePath(withRouteAsFolders(path))
    .normalize("NFC")
    .replace(/(?:\.md|\.html?|(?:^|\/)index|\/)+$/i, "");
}

/** Whether a link names a scheme or a host, rather than a place on the same origin. */
export function hasOrigin(href: string): boolean {
  return /^(?:[a-z][a-z\d+.-]*:|\/\/)/i.test(href);
}

/** `new URL`, giving `undefined` for text that is no URL. */
export function parseUrl(href: string, base?: string | URL): URL | undefined {
  try {
    return new URL(href, base);
  } catch {
    return undefined;
  }
}

/** A link without its query and fragment. */
export function withoutQuery(href: string): string {
  return href.replace(/[?#].*/s, "");
}

/** A base in its one spelling: percent-encoded, with a slash at each end. */
export function normalBase(base: string): string {
  return new URL(`/${base}/`.replace(/\/+/g, "/"), NOWHERE).pathname;
}
