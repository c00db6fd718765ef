import { withoutQuery } from "../../../core/paths.ts";
import { MAX_REDIRECTS } from "../../../core/redirects.ts";
import { counted } from "../../../core/text.ts";
import type { FetchRun } from "../fetch/fetch-run.ts";
import { type Address, isGone, isMiss, isTrouble, type VisitOutcome } from "../fetch/visitor.ts";
import { isHtmlVisit, type Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import { type Budget, MAX_SITEMAPS, REQUESTS_IN_FLIGHT } from "../model/limits.ts";
import type { MirrorProgress } from "../model/report.ts";
import { isUnder, placeOf, resolveLink } from "../model/scope.ts";
import { isFullText, isMarkdownUrl, looksLikePage, looksLikeSignOut } from "../read/addresses.ts";
import { listedIn, markdownLinksOf } from "../read/page-lists.ts";
import { assertStillThere, type FirstPage } from "./first-page.ts";
import { Referrals } from "./referrals.ts";
import { openStandIn, StandIns } from "./stand-ins.ts";

const USUAL_LISTS = ["sitemap.xml", "sitemap_index.xml", "sitemap-index.xml", "llms.txt"];

/** What a file server lists beside the docs: other orders of the same list, hidden folders and installed packages. */
const NOT_LISTED_DOCS = /\?|(?:^|\/)(?:\.|node_modules\/)/;

export interface CrawlSettings {
  budget: Budget;
  /** The visits that need not be made again. */
  reusable: Map<string, Visit>;
  onProgress(progress: MirrorProgress): void;
}

/**
 * Finds and fetches a site's pages, nearest first. It also asks for every page of the last run, and drops one only
 * if the host says so. A broken menu or sitemap therefore cannot empty the mirror.
 */
export class Crawl {
  readonly run: FetchRun;
  readonly referrals = new Referrals();
  /** Absent for a single file, which has no neighbours to compare. */
  readonly standIns: StandIns | undefined;
  /** The Markdown files that an llms.txt or a page names as the text of a page. */
  readonly twins = new Set<string>();
  /** The addresses that were tried although nothing leads to them. */
  readonly guesses = new Set<string>();
  readonly #first: FirstPage;
  /** Whether it goes on from page to page. From a file it takes only what that lists. */
  readonly #followsLinks: boolean;
  readonly #settings: CrawlSettings;
  readonly #offered = new Set<string>();
  readonly #tooDeep = new Set<string>();
  readonly #lists = new Set<string>();
  readonly #signOuts: string[] = [];
  readonly #progress = { done: 0, total: 0 };
  #failuresInARow = 0;

  constructor(run: FetchRun, first: FirstPage, settings: CrawlSettings) {
    this.run = run;
    this.#first = first;
    this.#settings = settings;
    this.#followsLinks = isHtmlVisit(first.page);
    this.standIns =
      this.#followsLinks || first.page.format === "llms" ? new StandIns(run, first.page) : undefined;
  }

  /** `missing` are the pages that the last run failed for. */
  async fetchPages(missing: string[]): Promise<void> {
    const { run } = this;
    const { scope } = run;
    const { maxDepth } = this.#settings.budget.limits;
    const start = [...this.#first.redirects, this.#first.page];
    if (this.#followsLinks) await this.standIns?.probe(scope.folder);
    for (const { url } of start) {
      this.#offered.add(url);
      this.referrals.add(url);
    }
    for (const visit of start)
      if (scope.has(visit.url)) this.#accept(visit);
      else this.#followLinksOf(visit);
    if (this.#followsLinks) {
      for (const href of run.sitemaps) this.#offerList(resolveLink(href, scope.first), false);
      for (const folder of [scope.folder, `${scope.origin}/`])
        for (const name of USUAL_LISTS) this.#offerList(folder + name, true);
    }
    for (const { role, url, depth, body, redirect } of run.store.saved.values())
      if (role === "page" && (body || redirect)) this.offer(url, Math.min(depth, maxDepth));
    for (const url of missing) this.guess(url);
    // A deep page need not link back to where the docs begin.
    const isDeep = start.every(({ url }) => placeOf(url) !== placeOf(scope.folder));
    if (this.#followsLinks && isDeep) this.guess(scope.folder);
    this.#advance(1, 1);
    await run.finished();
    const [signOut] = this.#signOuts.sort();
    if (signOut)
      run.notes.push(`Links such as ${withoutQuery(signOut)} were not followed, as they may sign you out.`);
    if ([...this.#tooDeep].some((url) => !this.#offered.has(url)))
      this.#settings.budget.reached.add("maxDepth");
  }

  /** Queues a page, unless it has been queued before or is outside the mirror. */
  offer(url: string, depth: number, redirects = 0): void {
    if (this.#offered.has(url) || !this.run.scope.has(url)) return;
    if (depth > this.#settings.budget.limits.maxDepth) return void this.#tooDeep.add(url);
    this.#offered.add(url);
    // Addresses with a query are the likeliest to be endless, so the others get the room first.
    const priority = -depth - (url.includes("?") ? 1000 : 0);
    const work = async (): Promise<void> => {
      const visit = await this.fetch({ role: "page", url, depth });
      if (visit) this.#goOnFrom(visit, redirects);
    };
    void this.enqueue(work, priority);
  }

  /** Queues work that counts for the progress. */
  enqueue<T>(work: () => Promise<T>, priority?: number): Promise<T | undefined> {
    this.#progress.total++;
    return this.run.enqueue(() => work().finally(() => this.#advance(1, 0)), priority);
  }

  /** Deals with one address. Gives its visit if the mirror holds one that may lead further. */
  async fetch(address: Address): Promise<Visit | undefined> {
    const { run } = this;
    const { url } = address;
    if (!run.isAllowed(url)) return void run.skipped.push({ url, reason: "robots.txt" });
    const signsOut = run.hasCookie && looksLikeSignOut(url);
    if (signsOut) this.#signOuts.push(url);
    if (signsOut || !this.#settings.budget.hasRoom()) return void run.keepEarlier(address);
    const outcome = await this.#ask(address);
    const visit = isMiss(outcome) ? run.fail(address, outcome) : outcome;
    this.#failuresInARow = isMiss(outcome) && isTrouble(outcome) ? this.#failuresInARow + 1 : 0;
    if (this.#failuresInARow >= REQUESTS_IN_FLIGHT) {
      // Ends the run if the whole host is down, rather than waiting for each page in turn.
      this.#failuresInARow = 0;
      await assertStillThere(run, this.#first.page);
    }
    return visit && this.#take(visit) ? visit : undefined;
  }

  async #ask(address: Address): Promise<VisitOutcome> {
    const { run } = this;
    const reused = this.#settings.reusable.get(keyOf(address));
    const outcome = reused ?? (await run.visitor.visit(address, { known: run.validatorsOf(address) }));
    if (isMiss(outcome)) return outcome;
    const miss = this.standIns
      ? await this.standIns.check(outcome)
      : openStandIn(outcome, run.readings.lookOf(outcome));
    if (!miss && !reused) run.store.note(outcome);
    return miss ?? outcome;
  }

  #accept(visit: Visit): void {
    this.run.store.note(visit);
    if (this.#take(visit)) this.#followLinksOf(visit);
  }

  /** Keeps a visit if the limits leave room for it. */
  #take(visit: Visit): boolean {
    const fits = !visit.body || this.#settings.budget.take(visit.size ?? 0);
    if (fits) this.run.keep(visit);
    else this.run.keepEarlier(visit);
    return fits;
  }

  #goOnFrom(visit: Visit, redirects: number): void {
    if (!visit.redirect) this.#followLinksOf(visit);
    else if (redirects < MAX_REDIRECTS) this.offer(visit.redirect, visit.depth, redirects + 1);
  }

  #followLinksOf(visit: Visit): void {
    const { run } = this;
    const { url, body, format, depth } = visit;
    if (body && format === "llms") this.#readList(url, body);
    if (body && format === "llms-full")
      for (const part of markdownLinksOf(run.store.get(body), url))
        if (isFullText(part) && /-\d+\.txt$/.test(part)) this.refer(part, depth);
    if (!this.#followsLinks) return;
    const { links, twin } = run.readings.linksOf(visit);
    const look = run.readings.lookOf(visit);
    if (twin && !look?.hasText && run.scope.has(twin)) this.twins.add(twin);
    const folder = withoutQuery(url);
    const isWanted = look?.isFileList
      ? (link: string) =>
          isUnder(link, folder) && !NOT_LISTED_DOCS.test(link.slice(folder.length)) && isListedDoc(link)
      : (link: string) => this.#offered.has(link) || looksLikePage(link) !== "no";
    for (const link of links)
      if (run.scope.has(link) && isWanted(link)) this.refer(link, depth + 1, look?.wording);
  }

  /** Queues a page that a list, or a page with this wording, leads to. */
  refer(url: string, depth: number, wording?: string): void {
    this.referrals.add(url, wording);
    this.offer(url, depth);
  }

  guess(url: string): void {
    this.guesses.add(url);
    this.offer(url, Math.min(1, this.#settings.budget.limits.maxDepth));
  }

  #offerList(url: string | undefined, isGuess: boolean): void {
    const { run } = this;
    if (!url || this.#lists.has(url) || !run.scope.isOnOrigin(url)) return;
    this.#lists.add(url);
    if (!isGuess) this.referrals.add(url);
    if (this.#lists.size === MAX_SITEMAPS + 1)
      run.notes.push(
        `The site has over ${MAX_SITEMAPS} sitemaps, which is the limit; the rest were not read.`,
      );
    if (this.#lists.size > MAX_SITEMAPS || !run.isAllowed(url)) return;
    void run.enqueue(async () => {
      const outcome = await run.list(url);
      if (isMiss(outcome) && isGuess && isGone(outcome)) return;
      const visit = isMiss(outcome) ? run.fail({ role: "list", url, depth: 0 }, outcome) : outcome;
      if (visit?.body) this.#readList(visit.url, visit.body);
    });
  }

  #readList(url: string, body: string): void {
    const { run } = this;
    const listed = listedIn(run.store.get(body), url);
    if (!listed)
      return void run.fail(
        { role: "list", url, depth: 0 },
        { problem: "it cannot be unpacked", status: 404 },
      );
    const far = listed.pages.filter((page) => !run.scope.isOnOrigin(page));
    if (far[0] && url === this.#first.page.url)
      run.notes.push(
        `${url} also lists ${counted(far.length, "page")} elsewhere, such as ${far[0]}. A mirror keeps to one origin.`,
      );
    for (const list of listed.lists) this.#offerList(list, false);
    for (const page of listed.pages.filter((each) => run.scope.has(each))) {
      // In a site, a twin is fetched only if its page has no text. From a list alone, there is no such page.
      if (isMarkdownUrl(page) && this.#followsLinks) this.twins.add(page);
      else if (isMarkdownUrl(page) || looksLikePage(page) !== "no") this.refer(page, 1);
    }
  }

  #advance(done: number, total: number): void {
    this.#progress.done += done;
    this.#progress.total += total;
    this.#settings.onProgress({ stage: "fetching", ...this.#progress });
  }
}

/** A file server's list is most often of a repository, whose other files are no pages. */
function isListedDoc(link: string): boolean {
  return isMarkdownUrl(link) || /(?:\/|\.x?html?)$/i.test(link);
}
