import { pageKey, withoutQuery } from "../../../core/paths.ts";
import { MAX_REDIRECTS } from "../../../core/redirects.ts";
import type { Visit } from "../folder/state.ts";
import type { FetchedBodies } from "../folder/store.ts";
import { type Budget, MAX_SITEMAPS, REQUESTS_IN_FLIGHT } from "../model/limits.ts";
import type { MirrorProgress } from "../model/report.ts";
import { type FetchRun, isTrouble } from "./fetch-run.ts";
import { visitFirstPage } from "./first-page.ts";
import { looksLikePage, looksLikeSignOut } from "./page-links.ts";
import { isMarkdownUrl, listedIn, pagesOfTwin } from "./page-lists.ts";
import { isSignIn } from "./page-wording.ts";
import { resolveLink } from "./scope.ts";

const USUAL_LISTS = ["sitemap.xml", "sitemap_index.xml", "sitemap-index.xml", "llms.txt"];

/** How an address was found. */
interface Lead {
  depth: number;
  redirects?: number;
  /** Nothing says that it exists, so it is no failure if it does not. */
  isGuess?: boolean;
}

/**
 * Finds and fetches a site's pages, nearest first. It also asks for every page of the last run, and drops one only
 * if the host says so. A broken menu or sitemap therefore cannot empty the mirror.
 */
export class Crawl {
  /** Markdown files that an llms.txt lists, and that have no HTML page. */
  readonly loneMarkdown: string[] = [];
  /** Pages whose scripts may load more files. */
  readonly viewers = new Set<string>();
  readonly #run: FetchRun;
  readonly #store: FetchedBodies;
  readonly #budget: Budget;
  readonly #onProgress: (progress: MirrorProgress) => void;
  readonly #leads = new Map<string, Lead>();
  readonly #tooDeep = new Set<string>();
  readonly #lists = new Set<string>();
  readonly #twins = new Set<string>();
  readonly #signOuts: string[] = [];
  #failuresInARow = 0;

  constructor(
    run: FetchRun,
    store: FetchedBodies,
    budget: Budget,
    onProgress: (progress: MirrorProgress) => void,
  ) {
    this.#run = run;
    this.#store = store;
    this.#budget = budget;
    this.#onProgress = onProgress;
  }

  async run(): Promise<void> {
    const run = this.#run;
    const { scope } = run;
    const sitemaps = await run.readRobots();
    const start = await visitFirstPage(run);
    if (start.length > 1) run.notes.push(`${scope.first} redirects to ${start.at(-1)?.url}.`);
    const content = start.at(-1)?.body;
    if (content && isSignIn(this.#store.get(content)))
      run.notes.push(
        `${scope.first} asks for a password. If the pages are behind a login, give your token or cookie with --header.`,
      );
    for (const { url } of start) this.#leads.set(url, { depth: 0 });
    run.pagesDone = start.length;
    for (const visit of start) this.#accept(visit, { depth: 0 });
    for (const href of sitemaps) this.#offerList(resolveLink(href, scope.first), false);
    for (const folder of [scope.folder, `${scope.origin}/`])
      for (const name of USUAL_LISTS) this.#offerList(folder + name, true);
    const earlier = [...this.#store.known.values()].filter(
      (visit) => visit.role === "page" && (visit.body || visit.redirect),
    );
    for (const { url, depth } of earlier)
      this.#offer(url, { depth: Math.min(depth, this.#budget.limits.maxDepth), isGuess: true });
    this.#onProgress({ stage: "fetching", done: run.pagesDone, total: this.#leads.size });
    await run.finished();
    await this.#findPagesOfTwins();
    const [signOut] = this.#signOuts.sort();
    if (signOut)
      run.notes.push(`Links such as ${withoutQuery(signOut)} were not followed, as they may sign you out.`);
    if ([...this.#tooDeep].some((url) => !this.#leads.has(url))) this.#budget.reached.add("maxDepth");
  }

  #offer(url: string, lead: Lead): void {
    const run = this.#run;
    if (this.#leads.has(url) || !run.scope.has(url)) return;
    if (lead.depth > this.#budget.limits.maxDepth) return void this.#tooDeep.add(url);
    this.#leads.set(url, lead);
    // Addresses with a query are the likeliest to be endless, so the others get the room first.
    const priority = -lead.depth - (url.includes("?") ? 1000 : 0);
    void run.enqueue(async () => {
      await this.#visit(url, lead);
      this.#onProgress({ stage: "fetching", done: ++run.pagesDone, total: this.#leads.size });
    }, priority);
  }

  #offerLinks(urls: string[], depth: number): void {
    for (const url of urls)
      if (!this.#leads.has(url) && looksLikePage(url) !== "no") this.#offer(url, { depth });
  }

  async #visit(url: string, lead: Lead): Promise<void> {
    const run = this.#run;
    if (!run.isAllowed(url)) return void run.skipped.push({ url, reason: "robots.txt" });
    if (run.hasCookie && looksLikeSignOut(url)) {
      this.#signOuts.push(url);
      return this.#keepEarlier(url);
    }
    if (!this.#budget.hasRoom()) return this.#keepEarlier(url);
    const outcome = await run.visitor.visit("page", url, lead.depth);
    const { visit, problem, status } = outcome;
    if (problem && !(lead.isGuess && (status === 404 || status === 410)))
      run.failed.push({ url, reason: problem, kept: visit?.body !== undefined });
    if (visit) this.#accept(visit, lead);
    run.hadTrouble ||= isTrouble(outcome);
    this.#failuresInARow = isTrouble(outcome) ? this.#failuresInARow + 1 : 0;
    if (this.#failuresInARow < REQUESTS_IN_FLIGHT) return;
    // Ends the run if the whole host is down, rather than waiting for each page in turn.
    this.#failuresInARow = 0;
    await visitFirstPage(run);
  }

  #accept(visit: Visit, { depth, redirects = 0, isGuess }: Lead): void {
    const run = this.#run;
    const { url, redirect } = visit;
    if ((visit.body || visit.links) && !this.#budget.take(visit.size ?? 0)) {
      this.#keepEarlier(url);
      return;
    }
    run.keep(visit);
    if (visit.noindex && visit.links) run.skipped.push({ url, reason: "X-Robots-Tag" });
    const { links, isViewer } = run.visitor.linksOf(visit);
    if (isViewer) this.viewers.add(url);
    this.#offerLinks(links, depth + 1);
    if (redirect && redirects < MAX_REDIRECTS)
      this.#offer(redirect, { depth, redirects: redirects + 1, isGuess });
  }

  #keepEarlier(url: string): void {
    const visit = this.#run.keepEarlier("page", url);
    if (visit && this.#run.visitor.linksOf(visit).isViewer) this.viewers.add(url);
  }

  #offerList(url: string | undefined, isGuess: boolean): void {
    const run = this.#run;
    if (!url || this.#lists.has(url) || !run.scope.isOnOrigin(url)) return;
    this.#lists.add(url);
    if (this.#lists.size === MAX_SITEMAPS + 1)
      run.notes.push(
        `The site has over ${MAX_SITEMAPS} sitemaps, which is the limit; the rest were not read.`,
      );
    if (this.#lists.size > MAX_SITEMAPS) return;
    void run.enqueue(async () => {
      const { visit, problem } = await run.follow("list", url);
      if (problem && !isGuess) run.failed.push({ url, reason: problem, kept: visit !== undefined });
      if (!visit?.body) return;
      const listed = listedIn(this.#store.get(visit.body), visit.url);
      if (!listed) return void run.failed.push({ url, reason: "it cannot be unpacked", kept: false });
      for (const list of listed.lists) this.#offerList(list, false);
      const pages = listed.pages.filter((page) => run.scope.has(page));
      for (const twin of pages.filter(isMarkdownUrl)) this.#twins.add(twin);
      this.#offerLinks(pages, 1);
    });
  }

  /** Tries one spelling after another for each twin in an llms.txt whose page no link has led to. */
  async #findPagesOfTwins(): Promise<void> {
    const withoutPage = (): string[] => {
      const visited = [...this.#run.visits.values()].filter(({ role }) => role === "page");
      const found = new Set([...visited, ...this.#run.skipped].map(({ url }) => pageKey(url)));
      return [...this.#twins].filter((twin) => !found.has(pageKey(twin)));
    };
    for (const spelling of [0, 1, 2]) {
      for (const twin of withoutPage()) {
        const url = pagesOfTwin(twin)[spelling];
        if (url) this.#offer(url, { depth: 1, isGuess: true });
      }
      await this.#run.finished();
    }
    this.loneMarkdown.push(...withoutPage());
  }
}
