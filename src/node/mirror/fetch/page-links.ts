import { lookup } from "mrmime";
import type { Document } from "../../../pipeline/entry.ts";
import { decodePage, formatOf, parseHtml } from "../../../pipeline/entry.ts";
import { AGENT } from "./request.ts";
import { robotsRulesOf } from "./robots-tag.ts";
import { resolveLink } from "./scope.ts";

const REFRESH_URL = /^[\s\d.]*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i;
/** Common endings that the table of media types does not know. */
const UNLISTED_DOWNLOAD = /^(?:tar|tgz|bz2|xz|zst|7z|whl|deb|rpm|dmg|iso|ico|py|ipynb|rst|sh)$/;
/** As in `/logout`, `/users/sign_out`, `/logout.php` and `?action=logout`. */
const SIGN_OUT = /[/=](?:log|sign)[_-]?o(?:ut|ff)(?:\.(?:php|aspx?|jsp|action|do)|\/)?(?:$|[?&])/i;
const ROBOTS_META = new RegExp(`^(?:robots|${AGENT})$`, "i");

export interface PageLinks {
  links: string[];
  /** Where a `<meta http-equiv="refresh">` leads. It is among the links too. */
  refresh?: string;
  /** Whether its scripts may load an OpenAPI description or Markdown. */
  isViewer?: boolean;
}

/** The addresses of the pages that a page leads to. Images, styles and scripts are not among them. */
export function pageLinksOf(page: Buffer, url: string): PageLinks {
  const document = parseOrSkip(page);
  if (!document) return { links: [] };
  const valuesOf = (tag: string, name: string, filter = "", pattern = /^/): string[] =>
    document
      .named(tag)
      .flatMap((node) => (pattern.test(node.attribute(filter) ?? "") ? (node.attribute(name) ?? []) : []));
  const base = resolveLink(valuesOf("base", "href")[0] ?? "", url) ?? url;
  const refreshHref = REFRESH_URL.exec(valuesOf("meta", "content", "http-equiv", /^refresh$/i)[0] ?? "")?.[1];
  const refresh = refreshHref && resolveLink(refreshHref, base);
  const mayFollow = valuesOf("meta", "content", "name", ROBOTS_META).every(
    (rules) => !robotsRulesOf(rules).nofollow,
  );
  const hrefs = [
    ...["a", "area"].flatMap((tag) => valuesOf(tag, "href", "rel", /^(?!.*\bnofollow\b)/is)),
    ...["frame", "iframe"].flatMap((tag) => valuesOf(tag, "src")),
    ...valuesOf("link", "href", "rel", /^(?:next|prev)$/i),
  ];
  // Most links of a page differ only in their fragments.
  const distinct = new Set(mayFollow ? hrefs.map((href) => href.split("#", 1)[0] as string) : []);
  const links = [...distinct].flatMap((href) => resolveLink(href, base) ?? []);
  return {
    links: refresh ? [...links, refresh] : links,
    refresh,
    isViewer: formatOf(document) !== undefined,
  };
}

/** A page that is nested too deep to parse leads nowhere. The build reports it. */
export function parseOrSkip(page: Buffer): Document | undefined {
  try {
    return parseHtml(decodePage(page), { tokens: true });
  } catch {
    return undefined;
  }
}

/** What an address's ending says of it. "maybe" is for names such as `node.js`, which pages have too. */
export function looksLikePage(address: string): "yes" | "no" | "maybe" {
  const ending = /\.([a-z][a-z\d]*)$/i.exec(new URL(address).pathname)?.[1]?.toLowerCase() ?? "";
  const type = lookup(ending);
  if (UNLISTED_DOWNLOAD.test(ending)) return "maybe";
  if (!type || isHtml(type)) return "yes";
  return /^(?:(?:image|audio|video|font)\/.*|text\/(?:plain|css|markdown)|application\/(?:pdf|g?zip|epub.*))$/.test(
    type,
  )
    ? "no"
    : "maybe";
}

export function looksLikeSignOut(address: string): boolean {
  const { pathname, search } = new URL(address);
  return SIGN_OUT.test(pathname + search);
}

export function isHtml(contentType: string): boolean {
  return /^\s*(?:text\/html|application\/xhtml\+xml)\b/i.test(contentType);
}
