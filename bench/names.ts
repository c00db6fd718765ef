/** How often a name from a site's own index leads to the place that the site's authors gave for it. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, openSite } from "../dist/index.js";
import { copyRealSite } from "../scripts/real-sites.js";
import { WORK } from "./programs.ts";
import { EVAL, isHeldOut, loadScorer, type Query, type Scores, urlsFrom } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";

type Labels = [name: string, url: string][];

interface SiteIndexes {
  plain(html: string): string;
  queriesOf(labels: Labels): Query[];
  sphinxNames(dir: string): Labels;
  docbookTerms(dir: string): Labels;
  removeIndexes(dir: string): void;
}

/** By site, what reads its index. A label with an anchor asks for that entry, and one without for the page. */
const INDEXES: Record<string, (dir: string, indexes: SiteIndexes) => Labels> = {
  python: (dir, { sphinxNames }) => sphinxNames(dir),
  postgresql: (dir, { docbookTerms }) => docbookTerms(dir),
  django: (dir, { sphinxNames }) => sphinxNames(dir),
  apache: (dir, { plain }) =>
    linksIn(join(dir, "en/mod/directives.html"), /<li><a href="([^"]+#[^"]+)">([^<]+)/g).map(
      ([name, url]) => [plain(name), `en/mod/${url}`],
    ),
  sqlite: (dir, { plain }) =>
    linksIn(join(dir, "keyword_index.html"), /<li> <a href="([^"#]+)[^"]*">([^<]+)/g).map(([name, url]) => [
      plain(name),
      url,
    ]),
};

export async function names(): Promise<Comparison[]> {
  const rows: (string | number)[][] = [];
  for (const site of Object.keys(INDEXES)) {
    const { count, all, heldOut } = await scoreNames(site, join(WORK, site));
    rows.push([
      site,
      count,
      ...[all.section1, heldOut.section1, all.section5].map((share) => share.toFixed(3)),
    ]);
  }
  printTable(
    "Names from a site's own index",
    ["Site", "Names", "First", "First, held out", "In the first five"],
    rows,
  );
  return [];
}

/** Builds a copy of a real site in `dir`, without its index pages, and asks it about 500 of the names in them. */
export async function scoreNames(
  site: string,
  dir: string,
): Promise<{ count: number; all: Scores; heldOut: Scores }> {
  const { score } = await loadScorer();
  const queries = await namesOf(site, dir);
  await build({ dir, site: "https://site.invalid/", llms: false });
  const search = urlsFrom(await openSite(dir));
  const known = new Map<string, Promise<string[]>>();
  const searchOnce = (query: string): Promise<string[]> =>
    known.get(query) ?? (known.set(query, search(query)).get(query) as Promise<string[]>);
  return {
    count: queries.length,
    all: await score(searchOnce, queries, dir),
    heldOut: await score(searchOnce, queries.filter(isHeldOut), dir),
  };
}

/** Copies a real site to `dir`, deletes its index pages there, and gives the names that they had, if it has any. */
export async function namesOf(site: string, dir: string): Promise<Query[]> {
  const indexes: SiteIndexes = await import(`${EVAL}/site-indexes.mjs`);
  const labels = INDEXES[site]?.(copyRealSite(site, dir), indexes);
  if (!labels) copyRealSite(site, dir);
  indexes.removeIndexes(dir);
  return indexes.queriesOf(labels ?? []);
}

function linksIn(file: string, link: RegExp): Labels {
  return Array.from(readFileSync(file, "utf8").matchAll(link), ([, url = "", name = ""]) => [name, url]);
}
