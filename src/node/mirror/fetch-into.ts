import { SitehandError } from "../../core/failure.ts";
import { compareText } from "../../core/text.ts";
import { type FetchSettings, fetchSite } from "./crawl/fetch-site.ts";
import { isShell } from "./crawl/markdown-pages.ts";
import { FetchRun } from "./fetch/fetch-run.ts";
import type { HeaderList } from "./fetch/request.ts";
import type { TakeSlot } from "./fetch/slots.ts";
import { isGone } from "./fetch/visitor.ts";
import { keepPrivate, placeFiles } from "./folder/own-folder.ts";
import { isHtmlVisit, type MirrorState } from "./folder/state.ts";
import { FetchedBodies } from "./folder/store.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Budget, DEFAULT_LIMITS, limitMessage, type Reach } from "./model/limits.ts";
import type { FetchReport, MirrorProgress } from "./model/report.ts";
import { Scope } from "./model/scope.ts";

type PageChanges = Pick<FetchReport, "pages" | "loaded" | "added" | "changed" | "removed">;

export interface FetchRequest extends Pick<FetchSettings, "onlyMissing"> {
  url: string;
  dir: string;
  headers: HeaderList;
  limits: Reach;
  /** For a process that shares the host with others. */
  takeSlot?: TakeSlot;
  onProgress(progress: MirrorProgress): void;
}

/** Brings the files in the mirror's folder, and its `state`, up to date. If the fetch fails, both are as they were. */
export async function fetchInto(state: MirrorState, request: FetchRequest): Promise<FetchReport> {
  const { dir, headers, takeSlot } = request;
  const { under, ...limits } = request.limits;
  if (headers.length > 0) keepPrivate(dir);
  const store = new FetchedBodies(dir, state);
  const run = new FetchRun(new Scope(request.url), store, headers, takeSlot);
  const budget = new Budget({ ...DEFAULT_LIMITS, ...limits });
  const site = await fetchSite(run, state, { ...request, under, budget }).catch((error: unknown) => {
    // Only a first run goes on from what it has got.
    if (store.saved.size > 0) store.tidy(state);
    throw error;
  });
  const layout = layoutOf(run, site);
  const whyEmpty = whyNoText(layout, run, budget);
  if (whyEmpty) {
    store.tidy(state);
    throw new SitehandError(whyEmpty);
  }
  const report = reportOf(run, budget, changesBetween(state, layout));
  Object.assign(state, stateAfter(run, budget, layout));
  // Until the build has ended, it is not that of these files.
  if (state.built && JSON.stringify(layout.files) !== JSON.stringify(state.files)) state.built.release = "";
  placeFiles(dir, state, layout.files, (_file, body) => store.pathOf(body));
  store.tidy(state);
  return {
    url: run.scope.first,
    under: isHtmlVisit(site.first) ? run.scope.folder : site.first.url,
    dir,
    ...report,
  };
}

function stateAfter(run: FetchRun, budget: Budget, { site, pageUrls }: Layout): Partial<MirrorState> {
  return {
    under: run.scope.folder,
    visits: [...run.visits.values()].map((visit) => (visit.noindex ? { ...visit, body: undefined } : visit)),
    missing: byUrl([...run.failures.values()])
      .filter((failure) => failure.kept || !(isGone(failure) || failure.isAbsent))
      .map(({ role, url, problem, kept }) => ({ role, url, reason: problem, kept })),
    limits: budget.limits,
    reached: [...budget.reached],
    hadHeaders: run.hasHeaders,
    addresses: { site, pageUrls },
  };
}

function reportOf(
  run: FetchRun,
  budget: Budget,
  changes: PageChanges,
): Omit<FetchReport, "url" | "under" | "dir"> {
  const hidden = [...run.visits.values()].filter(({ noindex, body }) => noindex && body);
  return {
    ...changes,
    failed: byUrl([...run.failures.values()]).map(({ url, problem, kept }) => ({
      url,
      reason: problem,
      kept,
    })),
    skipped: byUrl([...run.skipped, ...hidden.map(({ url }) => ({ url, reason: "X-Robots-Tag" as const }))]),
    limits: [...budget.reached].map((limit) => ({ limit, message: limitMessage(limit, budget.limits) })),
    notes: run.notes,
  };
}

/** Says what was found in place of text, where the fetch knows that better than the build. */
function whyNoText({ files }: Layout, run: FetchRun, { reached, limits }: Budget): string | undefined {
  const bodies = new Set(Object.values(files).map(({ page, body }) => page && body));
  const pages = run.pages.filter(({ body }) => body && bodies.has(body));
  const [limit] = reached;
  const isOnlyList = pages.every(({ format }) => format === "llms") && run.failures.size > 0;
  if (pages.some((page) => !isShell(page, run)) && !isOnlyList) return undefined;
  return limit ? limitMessage(limit, limits) : `${run.scope.first} gives no text: ${foundInstead(run)}.`;
}

function foundInstead(run: FetchRun): string {
  const { pages, readings, failures, scope } = run;
  const [failure] = failures.values();
  if (pages.some(({ noindex }) => noindex))
    return "its pages ask robots not to keep them (X-Robots-Tag: noindex)";
  if (pages.some((page) => isShell(page, run) && isHtmlVisit(page)))
    return "its pages are empty until their scripts have run, and it offers no Markdown. If the docs are in a repository, mirror that folder";
  if (failure) return `${failure.url} failed (${failure.problem})`;
  if (pages.some((page) => readings.lookOf(page)?.isFileList))
    return "it lists files, but no HTML, Markdown or MDX";
  return pages.some(({ body }) => body) ? "the file is empty" : `no page is under ${scope.folder}`;
}

/** A file that a page loads counts as a page does: in Docsify, it is all the text. */
function changesBetween(earlier: MirrorState, { files }: Layout): PageChanges {
  const bodiesOf = (all: MirrorState["files"]): Map<string, string> =>
    new Map(
      Object.values(all).flatMap(({ page, loadedFrom, body }) =>
        page || loadedFrom ? [[page ?? loadedFrom ?? "", body]] : [],
      ),
    );
  const [before, after] = [bodiesOf(earlier.files), bodiesOf(files)];
  // Release 0.2 noted the addresses of loaded files only among its visits.
  for (const { role, url, body } of earlier.visits)
    if (role === "file" && body && after.has(url) && !before.has(url)) before.set(url, body);
  const urls = [...after.keys()].sort(compareText);
  const pages = Object.values(files).filter(({ page }) => page).length;
  return {
    pages,
    loaded: urls.length - pages,
    added: urls.filter((url) => !before.has(url)),
    changed: urls.filter((url) => before.has(url) && before.get(url) !== after.get(url)),
    removed: [...before.keys()].filter((url) => !after.has(url)).sort(compareText),
  };
}

function byUrl<T extends { url: string }>(items: T[]): T[] {
  return items.sort((a, b) => compareText(a.url, b.url));
}
