import { resolve } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { compareText } from "../../core/text.ts";
import { build, type Options, RELEASE } from "../../pipeline/entry.ts";
import { type FetchSettings, fetchSite } from "./crawl/fetch-site.ts";
import { isShell } from "./crawl/markdown-pages.ts";
import { FetchRun } from "./fetch/fetch-run.ts";
import type { HeaderList } from "./fetch/request.ts";
import type { TakeSlot } from "./fetch/slots.ts";
import { isGone } from "./fetch/visitor.ts";
import { keepPrivate, placeFiles, withMirrorFolder } from "./folder/own-folder.ts";
import { isHtmlVisit, type MirrorState, type Visit, writeState } from "./folder/state.ts";
import { FetchedBodies, hasFetchedPages } from "./folder/store.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Budget, DEFAULT_LIMITS, limitMessage, type Reach } from "./model/limits.ts";
import type { MirrorProgress, MirrorReport } from "./model/report.ts";
import { Scope } from "./model/scope.ts";

export interface FetchRequest extends Pick<FetchSettings, "onlyMissing"> {
  url: string;
  dir: string;
  headers: HeaderList;
  limits: Reach;
  /** For a process that shares the host with others. */
  takeSlot?: TakeSlot;
  onProgress(progress: MirrorProgress): void;
}

export interface MirrorRequest extends FetchRequest {
  /** For the build. */
  options: Options;
}

/** Fetches the docs at a URL into a folder, or refreshes them there, and builds it. */
export function mirrorUrl(request: MirrorRequest): Promise<MirrorReport> {
  const { url, options, onProgress, onlyMissing } = request;
  const dir = resolve(request.dir);
  return withMirrorFolder(dir, new Scope(url).folder, async (state) => {
    try {
      const fetched = await fetchInto(state, { ...request, dir });
      const report = await build({ ...options, ...state.addresses, dir, onProgress });
      const at = (onlyMissing && state.built?.at) || Date.now();
      const built = { at, release: RELEASE, isWhole: state.missing?.length === 0 };
      writeState(dir, { ...state, built, refreshError: undefined });
      return { ...fetched, build: report };
    } catch (error) {
      if (!(error instanceof SitehandError)) throw error;
      if (state.built) writeState(dir, { ...state, refreshError: error.message });
      throw new SitehandError(error.message + whatIsLeft(dir, state), { cause: error });
    }
  });
}

/** Brings the files in the mirror's folder, and its `state`, up to date. If it throws, both are as they were. */
export async function fetchInto(
  state: MirrorState,
  request: FetchRequest,
): Promise<Omit<MirrorReport, "build">> {
  const { dir, headers, takeSlot } = request;
  const { under, ...limits } = request.limits;
  if (headers.length > 0) keepPrivate(dir);
  const store = new FetchedBodies(dir, state);
  const run = new FetchRun(new Scope(request.url), store, headers, takeSlot);
  const budget = new Budget({ ...DEFAULT_LIMITS, ...limits });
  let layout: Layout;
  let first: Visit;
  try {
    const site = await fetchSite(run, state, { ...request, under, budget });
    [layout, first] = [layoutOf(run, site), site.first];
    assertHasText(layout, run, budget);
  } catch (error) {
    if (store.saved.size > 0) store.tidy(state);
    throw error;
  }
  const changes = changesBetween(state, layout);
  const failures = byUrl([...run.failures.values()]);
  const hidden = [...run.visits.values()].filter(({ noindex, body }) => noindex && body);
  Object.assign(state, {
    under: run.scope.folder,
    visits: [...run.visits.values()].map((visit) => (visit.noindex ? { ...visit, body: undefined } : visit)),
    missing: failures
      .filter((failure) => failure.kept || !(isGone(failure) || failure.isAbsent))
      .map(({ role, url, problem, kept }) => ({ role, url, reason: problem, kept })),
    limits: budget.limits,
    reached: [...budget.reached],
    hadHeaders: headers.length > 0,
    addresses: { site: layout.site, pageUrls: layout.pageUrls },
    // Until the build has ended, the mirror is not up to date.
    built: state.built && { ...state.built, release: "" },
  } satisfies Partial<MirrorState>);
  placeFiles(dir, state, layout.files, (_file, body) => store.pathOf(body));
  store.tidy(state);
  return {
    url: run.scope.first,
    under: isHtmlVisit(first) ? run.scope.folder : first.url,
    dir,
    ...changes,
    failed: failures.map(({ url, problem, kept }) => ({ url, reason: problem, kept })),
    skipped: byUrl([...run.skipped, ...hidden.map(({ url }) => ({ url, reason: "X-Robots-Tag" as const }))]),
    limits: [...budget.reached].map((limit) => ({ limit, message: limitMessage(limit, budget.limits) })),
    notes: run.notes,
  };
}

/** Says what was found in place of text, where the fetch knows that better than the build. */
function assertHasText({ files }: Layout, run: FetchRun, { reached, limits }: Budget): void {
  const bodies = new Set(Object.values(files).map(({ page, body }) => page && body));
  const pages = run.pages.filter(({ body }) => body && bodies.has(body));
  const [limit] = reached;
  const [failure] = run.failures.values();
  const isOnlyList = pages.every(({ format }) => format === "llms") && failure !== undefined;
  if (pages.some((page) => !isShell(page, run)) && !isOnlyList) return;
  if (limit) throw new SitehandError(limitMessage(limit, limits));
  const found = run.pages.some(({ noindex }) => noindex)
    ? "its pages ask robots not to keep them (X-Robots-Tag: noindex)"
    : pages.some((page) => isShell(page, run))
      ? "its pages are empty until their scripts have run, and it offers no Markdown. If the docs are in a repository, mirror that folder"
      : failure
        ? `${failure.url} failed (${failure.problem})`
        : run.pages.some((page) => run.readings.lookOf(page)?.isFileList)
          ? "it lists files, but no HTML, Markdown or MDX"
          : `no page is under ${run.scope.folder}`;
  throw new SitehandError(`${run.scope.first} gives no text: ${found}.`);
}

function whatIsLeft(dir: string, { built }: MirrorState): string {
  if (built) return built.release ? " The mirror is as it was, and still works." : "";
  return hasFetchedPages(dir) ? " The next run goes on from here." : "";
}

/** A file that a page loads counts as a page does: in Docsify, it is all the text. */
function changesBetween(
  earlier: MirrorState,
  { files }: Layout,
): Pick<MirrorReport, "pages" | "loaded" | "added" | "changed" | "removed"> {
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
