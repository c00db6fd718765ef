import { Failure } from "../../failure.ts";
import { ENTRIES_PER_LIST, type ListEntry, listFile } from "../../format/records.ts";
import { nearest } from "../../nearest.ts";
import { decodePath } from "../../paths.ts";
import { loadRuns, type PageRun } from "../../reader/page-list.ts";
import type { ToolContext, ToolHandler } from "../context.ts";
import { groupRanksFor } from "../filters.ts";
import { quote } from "../input.ts";
import { filterCodeOf, requireFilters } from "../page-filters.ts";
import { markdownUrlOf } from "../page-text.ts";
import { fitting, REPLY_ROOM } from "../paging.ts";
import type { InputOf } from "../specs.ts";

const MAX_PAGES_PER_REPLY = 100;

/** Pages that follow one another in a site's list. */
type ListedRun = PageRun & { context: ToolContext };

export const listPages: ToolHandler<"list_pages"> = async (input, context) => {
  await requireFilters(input.filters, [context]);
  return partOfList(await listedRuns(input, context), input.cursor, REPLY_ROOM);
};

/** The pages of one site that a call's filters allow, in order. */
export async function listedRuns(input: InputOf<"list_pages">, context: ToolContext): Promise<ListedRun[]> {
  const groupRanks = groupRanksFor(input, context);
  let runs = inSection(await loadRuns(context.snapshot), input.section);
  if (input.filters?.length)
    runs = await (await filterCodeOf(context)).narrowedRuns(runs, input.filters, context.snapshot);
  return runs
    .filter(({ group }) => groupRanks[group] !== undefined)
    .sort((a, b) => (groupRanks[a.group] ?? 0) - (groupRanks[b.group] ?? 0))
    .map((run) => ({ ...run, context }));
}

/** The reply that starts at `cursor`, in at most `room` characters. */
export async function partOfList(
  runs: ListedRun[],
  cursor: string | undefined,
  room: number,
): Promise<object> {
  const total = runs.reduce((sum, { count }) => sum + count, 0);
  const skip = Number(cursor ?? 0);
  if (!/^\d*$/.test(cursor ?? "") || skip > total) throw new Failure("input", "badCursor");
  const candidates = await Promise.all(places(runs, skip).map(([run, index]) => describe(run, index)));
  const pages = fitting(candidates, room - 100);
  const next = skip + pages.length;
  return { pages, total, nextCursor: next < total ? String(next) : undefined };
}

function inSection(runs: PageRun[], section: string | undefined): PageRun[] {
  if (section === undefined) return runs;
  const name = decodePath(section).replace(/^\/|\/$/g, "");
  const matching = runs.filter((run) => run.section === name);
  if (matching.length > 0) return matching;
  const known = nearest(name, [...new Set(runs.map((run) => run.section))], String, 10);
  throw new Failure("notFound", "noListSection", {
    name: quote(section),
    nearest: known.map(quote).join(", "),
  });
}

/** The places in the page list of one reply's pages, after the first `skip`. */
function places(runs: ListedRun[], skip: number): [run: ListedRun, index: number][] {
  const found: [ListedRun, number][] = [];
  let toSkip = skip;
  for (const run of runs) {
    for (let index = toSkip; index < run.count && found.length < MAX_PAGES_PER_REPLY; index++) {
      found.push([run, run.start + index]);
    }
    toSkip = Math.max(0, toSkip - run.count);
  }
  return found;
}

async function describe({ section, group, context }: ListedRun, index: number): Promise<object> {
  const { snapshot, root } = context;
  const chunk = await snapshot.json<ListEntry[]>(listFile(Math.floor(index / ENTRIES_PER_LIST)));
  const entry = chunk[index % ENTRIES_PER_LIST] as ListEntry;
  return {
    ...context.label,
    title: entry.title,
    url: root + entry.path,
    markdownUrl: markdownUrlOf(entry, context),
    section,
    description: entry.description,
    version: snapshot.manifest.groups[group]?.version,
  };
}
