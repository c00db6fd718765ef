/** A run from its first request to its last. It changes none of the mirror's files. */
import { SitehandError } from "../../../core/failure.ts";
import { counted } from "../../../core/text.ts";
import { type FetchRun, fetchError } from "../fetch/fetch-run.ts";
import { isGone, isTrouble } from "../fetch/visitor.ts";
import { isHtmlVisit, type MirrorState, type Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import type { Budget } from "../model/limits.ts";
import type { MirrorProgress } from "../model/report.ts";
import { isUnder, Scope } from "../model/scope.ts";
import { Crawl } from "./crawl.ts";
import { docsFolderOf } from "./docs-folder.ts";
import { assertStillThere, type FirstPage, visitFirstPage } from "./first-page.ts";
import { LoadedFiles } from "./loaded-files.ts";
import { fetchMarkdownPages } from "./markdown-pages.ts";
import { reusableVisits } from "./reusable.ts";
import { review } from "./review.ts";

export interface FetchSettings {
  budget: Budget;
  /** The path that the user gave with `--under`. */
  under?: string;
  /** Ask only for the pages that the last run failed for, and for those that they lead to. */
  onlyMissing?: boolean;
  onProgress(progress: MirrorProgress): void;
}

/** What a run has got besides its visits. */
export interface FetchedSite {
  first: Visit;
  /** The contents of the files that pages load, by their URLs. */
  loaded: Map<string, string>;
}

export async function fetchSite(
  run: FetchRun,
  state: MirrorState,
  settings: FetchSettings,
): Promise<FetchedSite> {
  await run.readRobots();
  const first = await findStart(run, state, settings.under);
  const missing = state.missing ?? [];
  const reusable = reusableVisits(run, settings.onlyMissing ? missing.map(({ url }) => url) : undefined);
  const crawl = new Crawl(run, first, { ...settings, reusable });
  const files = new LoadedFiles(crawl);
  await crawl.fetchPages(missing.flatMap(({ role, url }) => (role === "page" ? url : [])));
  await fetchMarkdownPages(crawl);
  await files.refresh();
  // A login may have expired on the way, and then an invented address gets something else by now.
  if (hasChanges(run)) await crawl.standIns?.probe(run.scope.folder, true);
  review(run, crawl.referrals, crawl.standIns);
  dropStrays(crawl);
  const loaded = await files.fetchAll();
  const refused = run.failures.get(keyOf(first.page));
  if (refused) throw fetchError(first.page.url, refused);
  if (run.failures.size > 0 || (run.store.saved.size > 0 && hasChanges(run)))
    await assertStillThere(run, first.page);
  assertMostIsThere(run, settings.under !== undefined);
  if (state.hadHeaders && !run.hasHeaders) assertNoneIsHidden(run);
  dropIdleFailures(crawl);
  return { first: first.page, loaded };
}

/** Visits the user's URL, and settles the run's scope. */
async function findStart(run: FetchRun, state: MirrorState, under: string | undefined): Promise<FirstPage> {
  const given = run.scope;
  const [origin, named] = [given.under("/"), under === undefined ? undefined : given.under(under)];
  const isFolder = new URL(given.first).pathname.endsWith("/");
  const first = await visitFirstPage(run, isFolder && !named ? given : origin);
  const { page } = first;
  if (first.redirects.length > 0) run.notes.push(`${given.first} redirects to ${page.url}.`);
  if (named || !isHtmlVisit(page)) {
    run.scope = named ?? origin;
    return first;
  }
  const chosen = isFolder ? given.folder : await docsFolderOf(page, run);
  // A menu that has lost some links takes no pages away.
  const earlier = state.under ?? (state.visits.length > 0 ? state.source : chosen);
  run.scope = new Scope(given.first, isUnder(chosen, earlier) ? earlier : chosen);
  if (run.scope.folder !== given.folder)
    run.notes.push(
      `The docs seem to begin at ${run.scope.folder}, so all that is under it is mirrored. To choose another folder, give its path with --under.`,
    );
  return first;
}

function hasChanges({ visits, store: { saved } }: FetchRun): boolean {
  const differs = (key: string): boolean =>
    visits.get(key)?.body !== saved.get(key)?.body || visits.get(key)?.redirect !== saved.get(key)?.redirect;
  return [...visits.keys(), ...saved.keys()].some(differs);
}

/** Drops the new pages that only a stand-in has led to. */
function dropStrays({ run, referrals, guesses }: Crawl): void {
  const wordings = new Set(run.pages.map((page) => run.readings.lookOf(page)?.wording));
  const isWanted = (visit: Visit): boolean =>
    run.earlier(visit) !== undefined || guesses.has(visit.url) || referrals.isFrom(wordings, visit.url);
  const wanted = new Set(run.pages.filter(isWanted).map(({ url }) => url));
  for (const url of wanted) wanted.add(run.visits.get(keyOf({ role: "page", url }))?.redirect ?? url);
  for (const page of run.pages) if (!wanted.has(page.url)) run.drop(page);
}

/** An address that was only tried, and that nothing leads to, is not worth a word unless the host was in trouble. */
function dropIdleFailures({ run, referrals }: Crawl): void {
  for (const [key, failure] of run.failures) {
    const wasRemoved = isGone(failure) && run.earlier(failure)?.body !== undefined;
    if (wasRemoved || !(failure.kept || referrals.has(failure.url) || isTrouble(failure)))
      run.failures.delete(key);
  }
}

/** Many hosts say "not found" to a visitor who may not see a page, so without the header that is no proof. */
function assertNoneIsHidden(run: FetchRun): void {
  const hidden = [...run.failures.values()].find(
    (each) => isGone(each) && each.role !== "list" && run.earlier(each)?.body,
  );
  if (hidden)
    throw new SitehandError(
      `The mirror was made with --header, and without that ${hidden.url} is not found; give the header again, or delete the mirror's folder.`,
    );
}

/** A run that fails for most of the mirror's pages has met a host that is not itself, so none of its answers counts. */
function assertMostIsThere(run: FetchRun, mayShrink: boolean): void {
  const earlier = [...run.store.saved.values()].filter(({ role, body }) => role !== "list" && body);
  const failed = [...run.failures.values()].filter(({ role, kept }) => role !== "list" && kept);
  const advice =
    "as happens during maintenance or when a login has expired; try again later, or give a new token or cookie with --header. If the site has really changed so, delete the mirror's folder.";
  if (failed.length > earlier.length / 2)
    throw new SitehandError(
      `${failed.length} of the mirror's ${counted(earlier.length, "page")} could not be fetched (${failed[0]?.url}: ${failed[0]?.problem}), ${advice}`,
    );
  const hasMoved = earlier.some(({ role, url }) => role === "page" && !run.scope.has(url));
  if (hasMoved && !mayShrink && run.pages.filter(({ body }) => body).length <= earlier.length / 2)
    throw new SitehandError(
      `${run.scope.first} now leads to ${run.scope.folder}, which has few of the mirror's pages, ${advice}`,
    );
}
