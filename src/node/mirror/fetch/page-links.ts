import { Parser } from "htmlparser2";
import { lookup } from "mrmime";
import { AGENT } from "./request.ts";
import { robotsRulesOf } from "./robots-tag.ts";
import { resolveLink } from "./scope.ts";

export interface PageLinks {
  links: string[];
  /** Where a `<meta http-equiv="refresh">` leads. It is among the links too. */
  refresh?: string;
}

/** The addresses of the pages that a page leads to. Images, styles and scripts are not among them. */
export function pageLinksOf(html: string, url: string): PageLinks {
  const hrefs = new Set<string>();
  let baseHref: string | undefined;
  let refreshHref: string | undefined;
  let mayFollow = true;
  const add = (href: string | undefined): void => {
    // Most links of a page differ only in their fragments.
    if (href) hrefs.add(href.split("#", 1)[0] as string);
  };
  const onopentag = (tag: string, attributes: Record<string, string | undefined>): void => {
    const { href, rel = "", name = "", content = "" } = attributes;
    if (tag === "a" || tag === "area") add(/\bnofollow\b/i.test(rel) ? undefined : href);
    else if (tag === "frame" || tag === "iframe") add(attributes.src);
    else if (tag === "link" && /^(?:next|prev)$/i.test(rel)) add(href);
    else if (tag === "base") baseHref ??= href;
    else if (tag !== "meta") return;
    else if (["robots", AGENT].includes(name.toLowerCase())) mayFollow &&= !robotsRulesOf(content).nofollow;
    else if (attributes["http-equiv"]?.toLowerCase() === "refresh")
      refreshHref ??= /^[\s\d.]*[;,]\s*(?:url\s*=\s*)?['"]?([^'"]+)/i.exec(content)?.[1];
  };
  new Parser({ onopentag }).end(html);
  if (!mayFollow) hrefs.clear();
  add(refreshHref);
  const base = resolveLink(baseHref ?? "", url) ?? url;
  return {
    links: [...hrefs].flatMap((href) => resolveLink(href, base) ?? []),
    refresh: refreshHref && resolveLink(refreshHref, base),
  };
}

/** What an address's ending says of it. "maybe" is for names such as `node.js`, which pages have too. */
export function looksLikePage(address: string): "yes" | "no" | "maybe" {
  const ending = /\.([a-z][a-z\d]*)$/i.exec(new URL(address).pathname)?.[1]?.toLowerCase() ?? "";
  const type = lookup(ending);
  if (!type || isHtml(type)) return "yes";
  return /^(?:(?:image|audio|video|font)\/.*|text\/(?:plain|css|markdown)|application\/(?:pdf|g?zip|epub.*))$/.test(
    type,
  )
    ? "no"
    : "maybe";
}

export function isHtml(contentType: string): boolean {
  return /^\s*(?:text\/html|application\/xhtml\+xml)\b/i.test(contentType);
}
