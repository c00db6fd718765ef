import { resolve } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { compareText } from "../../core/text.ts";
import type { Options } from "../../pipeline/entry.ts";
import { buildMirror } from "./build-mirror.ts";
import { Crawl } from "./fetch/crawl.ts";
import { FetchRun } from "./fetch/fetch-run.ts";
import { visitFirstPage } from "./fetch/first-page.ts";
import type { HeaderList } from "./fetch/request.ts";
import { Scope } from "./fetch/scope.ts";
import { refuseStandIn } from "./fetch/stand-in.ts";
import { placeFiles, withMirrorFolder } from "./folder/own-folder.ts";
import type { MirrorState } from "./folder/state.ts";
import { FetchedBodies, hasFetchedPages } from "./folder/store.ts";
import { type Layout, layoutOf } from "./layout.ts";
import { Budget, DEFAULT_LIMITS, type Limits, limitMessage } from "./model/limits.ts";
import type { MirrorProgress, MirrorReport } from "./model/report.ts";
import { MoreFiles } from "./more-files.ts";

type Files = MirrorState["files"];

export interface MirrorRequest {
  url: string;
  dir: string;
  headers: HeaderList;
  limits: Partial<Limits>;
  /** For the build. */
  options: Options;
  onProgress(progress: MirrorProgress): void;
}

/** Fetches the pages under a URL into a folder, or refreshes them there, and builds it. */
export function mirrorUrl(request: MirrorRequest): Promise<MirrorReport> {
  const scope = new Scope(request.url);
  const dir = resolve(request.dir);
  return withMirrorFolder(dir, scope.folder, async (state) => {
    const store = new FetchedBodies(dir, state);
    const run = new FetchRun(scope, store, request.headers);
    const budget = new Budget({ ...DEFAULT_LIMITS, ...request.limits });
    const layout = await fetchSite(run, store, budget, state, request).catch((error: unknown) => {
      throw error instanceof SitehandError
        ? new SitehandError(error.message + whatIsLeft(dir, state))
        : error;
    });
    const changes = changesBetween(state.files, layout.files);
    state.visits = [...run.visits.values()];
    state.limits = { ...budget.limits };
    state.addresses = { site: layout.site, pageUrls: layout.pageUrls };
    placeFiles(dir, state, layout.files, (_file, body) => store.pathOf(body));
    store.tidy(state);
    return {
      url: scope.first,
      dir,
      ...changes,
      failed: byUrl([...run.failed, ...layout.failed]).filter(({ url }) => !changes.removed.includes(url)),
      skipped: byUrl(run.skipped),
      limits: [...budget.reached].map((limit) => ({ limit, message: limitMessage(limit, budget.limits) })),
      notes: run.notes,
      build: await buildMirror(dir, state, request, !run.hadTrouble),
    };
  });
}

async function fetchSite(
  run: FetchRun,
  store: FetchedBodies,
  budget: Budget,
  state: MirrorState,
  request: MirrorRequest,
): Promise<Layout> {
  const crawl = new Crawl(run, store, budget, request.onProgress);
  await crawl.run();
  await refuseStandIn(run, store).catch((error: unknown) => {
    // That page's date may be later than those of the real pages, so the next run must not ask with it.
    store.tidy(state);
    throw error;
  });
  const layout = layoutOf([...run.visits.values()], run.scope, store);
  const more = new MoreFiles(run, store, budget, request.onProgress);
  await more.addLoadedFiles(layout, crawl.viewers);
  await more.addMarkdownPages(layout, crawl.loneMarkdown);
  // A host that broke down during the run may have said "not found" for pages that it has.
  if (run.hasLosses) await visitFirstPage(run);
  const [limit] = budget.reached;
  const fileCount = Object.keys(layout.files).length;
  // `/docs/intro` may be a folder or one page among others. Only now is it known which.
  if (fileCount === 1 && layout.site !== run.scope.folder && !limit)
    run.notes.push(
      `No other page was found under ${run.scope.folder}. For the pages beside it, give a shorter URL, such as ${layout.site}.`,
    );
  if (fileCount > 0) return layout;
  throw new SitehandError(
    limit
      ? limitMessage(limit, budget.limits)
      : `The pages under ${run.scope.first} ask robots not to keep them (X-Robots-Tag: noindex), so there is nothing to mirror.`,
  );
}

function bodiesByPage(files: Files): Map<string, string> {
  return new Map(Object.values(files).flatMap(({ page, body }) => (page ? [[page, body]] : [])));
}

function whatIsLeft(dir: string, { built }: MirrorState): string {
  if (built) return " The mirror is as it was, and still works.";
  return hasFetchedPages(dir) ? " The next run goes on from here." : "";
}

function changesBetween(
  earlier: Files,
  now: Files,
): Pick<MirrorReport, "pages" | "added" | "changed" | "removed"> {
  const [before, after] = [bodiesByPage(earlier), bodiesByPage(now)];
  const urls = [...after.keys()].sort(compareText);
  return {
    pages: urls.length,
    added: urls.filter((url) => !before.has(url)),
    changed: urls.filter((url) => before.has(url) && before.get(url) !== after.get(url)),
    removed: [...before.keys()].filter((url) => !after.has(url)).sort(compareText),
  };
}

function byUrl<T extends { url: string }>(items: T[]): T[] {
  return items.sort((a, b) => compareText(a.url, b.url));
}
