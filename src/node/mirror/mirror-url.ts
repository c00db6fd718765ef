import { resolve } from "node:path";
import { SitehandError } from "../../core/failure.ts";
import { compareText } from "../../core/text.ts";
import type { Options } from "../../pipeline/options/types.ts";
import { buildMirror } from "./build-mirror.ts";
import { Crawl } from "./fetch/crawl.ts";
import { visitFirstPage } from "./fetch/first-page.ts";
import { Guest } from "./fetch/guest.ts";
import type { HeaderList } from "./fetch/request.ts";
import { Scope } from "./fetch/scope.ts";
import { refuseStandIn } from "./fetch/stand-in.ts";
import { placeFiles, withMirrorFolder } from "./folder/own-folder.ts";
import type { MirrorState } from "./folder/state.ts";
import { hasFetchedPages, Store } from "./folder/store.ts";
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
    const store = new Store(dir, state);
    const guest = new Guest(scope, store, request.headers);
    const budget = new Budget({ ...DEFAULT_LIMITS, ...request.limits });
    const layout = await fetchSite(guest, store, budget, state, request).catch((error: unknown) => {
      throw error instanceof SitehandError
        ? new SitehandError(error.message + whatIsLeft(dir, state))
        : error;
    });
    const changes = changesBetween(state.files, layout.files);
    state.visits = [...guest.visits.values()];
    state.limits = { ...budget.limits };
    state.addresses = { site: layout.site, pageUrls: layout.pageUrls };
    placeFiles(dir, state, layout.files, (_file, body) => store.pathOf(body));
    store.tidy(state);
    return {
      url: scope.first,
      dir,
      ...changes,
      failed: byUrl([...guest.failed, ...layout.failed]).filter(({ url }) => !changes.removed.includes(url)),
      skipped: byUrl(guest.skipped),
      limits: [...budget.reached].map((limit) => ({ limit, message: limitMessage(limit, budget.limits) })),
      notes: guest.notes,
      build: await buildMirror(dir, state, request, !guest.hadTrouble),
    };
  });
}

async function fetchSite(
  guest: Guest,
  store: Store,
  budget: Budget,
  state: MirrorState,
  request: MirrorRequest,
): Promise<Layout> {
  const crawl = new Crawl(guest, store, budget, request.onProgress);
  await crawl.run();
  await refuseStandIn(guest, store).catch((error: unknown) => {
    // That page's date may be later than those of the real pages, so the next run must not ask with it.
    store.tidy(state);
    throw error;
  });
  const layout = layoutOf([...guest.visits.values()], guest.scope, store);
  const more = new MoreFiles(guest, store, budget, request.onProgress);
  await more.addLoadedFiles(layout, crawl.viewers);
  await more.addMarkdownPages(layout, crawl.loneMarkdown);
  // A host that broke down during the run may have said "not found" for pages that it has.
  if (guest.hasLosses) await visitFirstPage(guest);
  const [limit] = budget.reached;
  const fileCount = Object.keys(layout.files).length;
  // `/docs/intro` may be a folder or one page among others. Only now is it known which.
  if (fileCount === 1 && layout.site !== guest.scope.folder && !limit)
    guest.notes.push(
      `No other page was found under ${guest.scope.folder}. For the pages beside it, give a shorter URL, such as ${layout.site}.`,
    );
  if (fileCount > 0) return layout;
  throw new SitehandError(
    limit
      ? limitMessage(limit, budget.limits)
      : `The pages under ${guest.scope.first} ask robots not to keep them (X-Robots-Tag: noindex), so there is nothing to mirror.`,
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
