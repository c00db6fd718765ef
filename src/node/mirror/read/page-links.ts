import {
  type Document,
  decodePage,
  type Node,
  parseHtml,
  refreshOf,
  robotsDirectivesOf,
} from "../../../pipeline/entry.ts";
import { resolveLink } from "../model/scope.ts";

export interface PageLinks {
  /** The addresses that we may follow. Images, styles and scripts are not among them. */
  links: string[];
  /** Where a `<meta http-equiv="refresh">` leads. It is among the links too. */
  refresh?: string;
  /** The page's own Markdown, if it names that. */
  twin?: string;
}

export function pageLinksOf(document: Document, url: string): PageLinks {
  const valuesOf = (tag: string, name: string, filter = "", pattern = /^/): string[] =>
    document
      .named(tag)
      .flatMap((node) => (pattern.test(node.attribute(filter) ?? "") ? (node.attribute(name) ?? []) : []));
  const base = baseOf(document, url);
  const refreshHref = refreshOf(valuesOf("meta", "content", "http-equiv", /^refresh$/i)[0] ?? "")?.url;
  const refresh = refreshHref && resolveLink(refreshHref, base);
  const [twinHref] = valuesOf("link", "href", "type", /^text\/markdown/i);
  const mayFollow = valuesOf("meta", "content", "name", /^robots$/i).every(
    (rules) => !robotsDirectivesOf(rules).nofollow,
  );
  const hrefs = [
    ...["a", "area"].flatMap((tag) => valuesOf(tag, "href", "rel", /^(?!.*\bnofollow\b)/is)),
    ...["frame", "iframe"].flatMap((tag) => valuesOf(tag, "src")),
    ...valuesOf("link", "href", "rel", /^(?:next|prev)$/i),
  ];
  const links = distinctLinks(mayFollow ? hrefs : [], base);
  return {
    links: refresh ? [...links, refresh] : links,
    refresh,
    twin: twinHref && resolveLink(twinHref, base),
  };
}

/** Where the `href`s of these elements lead, each address once. */
export function targetsOf(nodes: Node[], base: string): string[] {
  return distinctLinks(
    nodes.flatMap((node) => node.attribute("href") ?? []),
    base,
  );
}

export function baseOf(document: Document, url: string): string {
  return resolveLink(document.named("base")[0]?.attribute("href") ?? "", url) ?? url;
}

function distinctLinks(hrefs: string[], base: string): string[] {
  // Most links of a page differ only in their fragments.
  const distinct = new Set(hrefs.map((href) => href.split("#", 1)[0] as string));
  return [...new Set([...distinct].flatMap((href) => resolveLink(href, base) ?? []))];
}

/** A page that is nested too deep to parse leads nowhere. The build reports it. */
export function parseOrSkip(page: Buffer): Document | undefined {
  try {
    return parseHtml(decodePage(page), { tokens: true });
  } catch {
    return undefined;
  }
}
