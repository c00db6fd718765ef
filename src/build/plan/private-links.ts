import { hasOrigin, NOWHERE, parseUrl } from "../../core/paths.ts";
import { isFrontPage } from "../blog/paths.ts";
import { escapeText } from "../markdown/escape.ts";
import { markdownOf } from "../output/twin.ts";
import type { ReadPage } from "../work/read-page.ts";
import type { Spool } from "../work/spool.ts";
import type { Plan } from "./types.ts";
import { isPrivate } from "./visibility.ts";

/** For each page that links to private ones and has text that we publish: their titles, by `href`. */
export function linksToPrivatePages(
  { pages, leftOut, finder }: Plan,
  spool: Spool,
): Map<string, Map<string, string>> {
  const titles = new Map(
    leftOut.filter(({ reason }) => isPrivate(reason)).map(({ file, facts }) => [file, facts.title]),
  );
  if (titles.size === 0) return new Map();
  // A blog's front page is not readable, but its description is the site's.
  const fronts = leftOut.filter(
    ({ reason, file, facts }) => reason === "listing" && isFrontPage(file) && facts.description,
  );
  const privateLinksOf = (page: ReadPage): Map<string, string> => {
    const fileOf = finder.from(page);
    const hrefs = spool.get(page.links).map(({ href }) => href);
    const found = new Map<string, string>();
    for (const href of hrefs) {
      const title = titles.get(fileOf(href) ?? "");
      if (title !== undefined) found.set(href, title);
    }
    for (const [href, file] of filesOnOtherHosts(hrefs, fileOf)) {
      const title = titles.get(file);
      if (title && markdownOf(page.twinSource, spool).includes(escapeText(title))) found.set(href, title);
    }
    return found;
  };
  return new Map(
    [...pages, ...fronts]
      .map((page) => [page.file, privateLinksOf(page)] as const)
      .filter(([, links]) => links.size > 0),
  );
}

/**
 * Pages may have been built for another host than the one that we know, or we may know none. A host looks like
 * the site's own if the paths of its links lead to several of the site's files.
 */
function filesOnOtherHosts(
  hrefs: string[],
  fileOf: (href: string) => string | undefined,
): [href: string, file: string][] {
  const hosts = new Map<string, Map<string, string>>();
  for (const href of hrefs) {
    const url = hasOrigin(href) && !fileOf(href) ? parseUrl(href, NOWHERE) : undefined;
    const file = url && url.pathname !== "/" && fileOf(url.pathname);
    if (file) hosts.set(url.host, (hosts.get(url.host) ?? new Map()).set(href, file));
  }
  return [...hosts.values()].flatMap((files) => (new Set(files.values()).size > 1 ? [...files] : []));
}
