import { hasOrigin, NOWHERE, parseUrl } from "../../core/paths.ts";
import { lettersOf } from "../extract/content/nearby-quotes.ts";
import { escapeText } from "../extract/markdown/escape.ts";
import { decodePassages } from "../index/passages.ts";
import type { PrivatePage } from "../model/page.ts";
import type { Plan } from "../model/plan.ts";
import { markdownOf } from "../output/twin.ts";
import type { Spool } from "../plumbing/storage/scratch.ts";
import type { ReadPage } from "../read-page.ts";
import { mountsOf } from "./address.ts";
import { isFrontPage } from "./posts/paths.ts";
import { isPrivate } from "./visibility.ts";

/** How much of a page's start a teaser may be cut from. */
const OPENING_PASSAGES = 5;
const OPENING_CHARS = 1000;

/** For each page that links to private ones and has text that we publish: those pages, by `href`. */
export function linksToPrivatePages(
  { pages, leftOut, finder }: Plan,
  spool: Spool,
): Map<string, Map<string, PrivatePage>> {
  const hidden = new Map(leftOut.filter(({ reason }) => isPrivate(reason)).map((page) => [page.file, page]));
  if (hidden.size === 0) return new Map();
  // A blog's front page is not readable, but its description is the site's.
  const fronts = leftOut.filter(
    ({ reason, file, facts }) => reason === "listing" && isFrontPage(file) && facts.description,
  );
  const openings = new Map<ReadPage, string>();
  const quotableOf = (target: ReadPage, from: ReadPage): PrivatePage => {
    const { title } = target.facts;
    // A page with the same title is another version or language of the private one, and its text is its own.
    if (title === from.facts.title) return { title };
    if (!openings.has(target)) openings.set(target, openingOf(target, spool));
    return { title, opening: openings.get(target) };
  };
  const privateLinksOf = (page: ReadPage): Map<string, PrivatePage> => {
    const fileOf = finder.from(page);
    const hrefs = spool.get(page.links).map(({ href }) => href);
    const found = new Map<string, PrivatePage>();
    for (const href of hrefs) {
      const target = hidden.get(fileOf(href) ?? "");
      if (target) found.set(href, quotableOf(target, page));
    }
    for (const [href, file] of filesOnOtherHosts(hrefs, fileOf)) {
      const target = hidden.get(file);
      if (target && markdownOf(page.twinSource, spool).includes(escapeText(target.facts.title)))
        found.set(href, quotableOf(target, page));
    }
    return found;
  };
  return new Map(
    [...pages, ...fronts]
      .map((page) => [page.file, privateLinksOf(page)] as const)
      .filter(([, links]) => links.size > 0),
  );
}

function openingOf({ facts, passages }: ReadPage, spool: Spool): string {
  const first = decodePassages(spool.getBytes(passages)).slice(0, OPENING_PASSAGES);
  const text = first.map((passage) => passage.text).join("");
  return lettersOf((facts.description ?? "") + text.slice(0, OPENING_CHARS));
}

/**
 * Pages may have been built for another address than the one that we know, or we may know none. A folder on a
 * host looks like the site's root if the links below it lead to several of the site's files.
 */
function filesOnOtherHosts(
  hrefs: string[],
  fileOf: (href: string) => string | undefined,
): [href: string, file: string][] {
  const roots = new Map<string, Map<string, string>>();
  for (const href of hrefs) {
    const url = hasOrigin(href) && !fileOf(href) ? parseUrl(href, NOWHERE) : undefined;
    if (!url) continue;
    for (const mount of mountsOf(url.pathname)) {
      const path = url.pathname.slice(mount.length);
      const file = path && fileOf(`/${path}`);
      const root = url.host + mount;
      if (file) roots.set(root, (roots.get(root) ?? new Map()).set(href, file));
    }
  }
  return [...roots.values()].flatMap((files) => (new Set(files.values()).size > 1 ? [...files] : []));
}
