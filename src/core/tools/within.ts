import { Failure } from "../failure.ts";
import { ENTRIES_PER_LIST, type ListEntry, listFile } from "../format/records.ts";
import { nearest } from "../nearest.ts";
import { decodePath, pageKey } from "../paths.ts";
import { loadRuns, type PageRun } from "../reader/page-list.ts";
import type { ToolContext } from "./context.ts";
import { findPage, sitePathsOf } from "./find-page.ts";
import { quote } from "./input.ts";

/** The pages that a `within` input names, as a section, a page or the start of a path: their paths and ids. */
export async function pagesWithin(
  within: string,
  context: ToolContext,
): Promise<Map<string, number | undefined>> {
  const runs = await loadRuns(context.snapshot);
  const name = decodePath(within.trim());
  let pages = await entriesOf(
    runs.filter(({ section }) => section === name),
    context,
  );
  const hasQuery = /^[^#]*\?./.test(within);
  // An address with a query is one page, and never a folder.
  if (hasQuery && pages.length === 0) {
    const page = (await findPage(within, context))?.page;
    pages = (await entriesOf(runs, context)).filter(({ path }) => path === page?.path);
  }
  for (const path of hasQuery ? [] : sitePathsOf(within, context)) {
    if (pages.length > 0) break;
    // If the path names a section's folder, the lists of the other sections need not be loaded.
    const folders = decodePath(path).split("/");
    const likely = runs.filter(({ section }) => section && folders.slice(0, -1).includes(section));
    pages = below(path, await entriesOf(likely, context));
    if (pages.length === 0) pages = below(path, await entriesOf(runs, context));
  }
  if (pages.length > 0) return new Map(pages.map(({ path, id }) => [path, id]));
  const sections = [...new Set(runs.map(({ section }) => section))].filter(Boolean);
  const known =
    sections.length > 0 ? sections : (await entriesOf(runs, context)).map(({ path }) => context.root + path);
  const offered = nearest(name, known, String, 5).map(quote).join(", ");
  throw new Failure("notFound", "nothingWithin", { name: quote(within), nearest: offered || "-" });
}

/** `guide` means the page and the folder of that name. Only if there is neither does it also mean `guide-old/`. */
function below(prefix: string, entries: ListEntry[]): ListEntry[] {
  const [start, key] = [decodePath(prefix), pageKey(prefix)];
  const isFile = /\.(?:html?|md)$/i.test(start);
  const whole = entries.filter(
    ({ path }) => pageKey(path) === key || (!isFile && pageKey(path).startsWith(`${key}/`)),
  );
  return key && whole.length > 0
    ? whole
    : entries.filter(({ path }) => (isFile ? !key && !pageKey(path) : decodePath(path).startsWith(start)));
}

async function entriesOf(runs: PageRun[], { snapshot }: ToolContext): Promise<ListEntry[]> {
  const places = runs.flatMap(({ start, count }) => Array.from({ length: count }, (_, at) => start + at));
  return Promise.all(
    places.map(async (place) => {
      const list = await snapshot.json<ListEntry[]>(listFile(Math.floor(place / ENTRIES_PER_LIST)));
      return list[place % ENTRIES_PER_LIST] as ListEntry;
    }),
  );
}
