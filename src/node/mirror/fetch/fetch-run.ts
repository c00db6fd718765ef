import PQueue from "p-queue";
import { SitehandError } from "../../../core/failure.ts";
import { followRedirects } from "../../../core/redirects.ts";
import { parseRobots } from "../../../pipeline/entry.ts";
import type { Role, Visit } from "../folder/state.ts";
import { type FetchedBodies, keyOf } from "../folder/store.ts";
import { MAX_WAIT_MS, REQUESTS_IN_FLIGHT } from "../model/limits.ts";
import type { MirrorReport } from "../model/report.ts";
import { PoliteClient } from "./host.ts";
import { AGENT, type HeaderList, senderWith } from "./request.ts";
import type { Scope } from "./scope.ts";
import { type VisitOutcome, Visitor } from "./visitor.ts";

/** One run's dealings with a host: what it may ask for, how fast, and what it was told. */
export class FetchRun {
  readonly scope: Scope;
  readonly visitor: Visitor;
  readonly #queue = new PQueue({ concurrency: REQUESTS_IN_FLIGHT });
  /** What the mirror will hold after this run. */
  readonly visits = new Map<string, Visit>();
  readonly failed: MirrorReport["failed"] = [];
  readonly skipped: MirrorReport["skipped"] = [];
  readonly notes: string[] = [];
  /** Whether the host failed in a way that may pass, such as a 500 or no answer. */
  hadTrouble = false;
  /** How many addresses of pages have been dealt with. */
  pagesDone = 0;
  /** Whether the user's headers hold a cookie, which a request to sign out would spoil. */
  readonly hasCookie: boolean;
  readonly #store: FetchedBodies;
  readonly #host: PoliteClient;
  readonly #stop = new AbortController();
  #robots: ReturnType<typeof parseRobots> | undefined;

  constructor(scope: Scope, store: FetchedBodies, headers: HeaderList) {
    this.scope = scope;
    this.hasCookie = headers.some(([name]) => name.toLowerCase() === "cookie");
    this.#store = store;
    this.#host = new PoliteClient(senderWith(headers), this.#stop.signal);
    this.visitor = new Visitor(this.#host, store);
  }

  /** Reads robots.txt, before anything else is asked for. Gives the sitemaps that it names. */
  async readRobots(): Promise<string[]> {
    const url = `${this.scope.origin}/robots.txt`;
    const outcome = await this.follow("list", url);
    // RFC 9309: a missing robots.txt allows everything, and one that cannot be reached allows nothing.
    if (isTrouble(outcome)) throw fetchError(url, outcome);
    const body = outcome.visit?.body;
    this.#robots = parseRobots(
      url,
      body && !outcome.problem ? new TextDecoder().decode(this.#store.get(body)) : "",
    );
    const delay = this.#robots.getCrawlDelay(AGENT) ?? 0;
    if (1000 * delay > MAX_WAIT_MS)
      throw new SitehandError(
        `${url} asks for ${delay} seconds between requests (Crawl-delay), which is too slow for a mirror; use a copy of the site in a folder.`,
      );
    this.#host.delayMs = 1000 * delay;
    return this.#robots.getSitemaps();
  }

  isAllowed(url: string): boolean {
    return this.#robots?.isAllowed(url, AGENT) !== false;
  }

  /** Fetches a list or a loaded file, through the redirects that lead where we may go. */
  async follow(role: Exclude<Role, "page">, first: string): Promise<VisitOutcome> {
    const last = await followRedirects<VisitOutcome>(first, async (url) => {
      const mayGo = role === "list" ? this.scope.isOnOrigin(url) : this.scope.has(url);
      if (!mayGo || !this.isAllowed(url)) return { answer: {} };
      const outcome = await this.visitor.visit(role, url, 0);
      this.hadTrouble ||= isTrouble(outcome);
      if (outcome.visit) this.keep(outcome.visit);
      return outcome.visit?.redirect ? { next: outcome.visit.redirect } : { answer: outcome };
    });
    return last ?? {};
  }

  keep(visit: Visit): void {
    this.visits.set(keyOf(visit), visit);
  }

  /** A limit stops the fetching. It takes nothing away that the mirror has. */
  keepEarlier(role: Role, url: string): Visit | undefined {
    const visit = this.#store.saved.get(keyOf({ role, url }));
    if (visit) this.keep(visit);
    return visit;
  }

  /** Whether this run has failed for something, or would drop something that the mirror has. */
  get hasLosses(): boolean {
    return (
      this.hadTrouble || [...this.#store.saved].some(([key, { body }]) => body && !this.visits.get(key)?.body)
    );
  }

  /** Queues a piece of work. If it throws, it gives nothing, all other work ends, and `finished` throws. */
  enqueue<T>(work: () => Promise<T>, priority = 0): Promise<T | undefined> {
    const guarded = async (): Promise<T | undefined> =>
      this.#stop.signal.aborted ? undefined : work().catch((error: unknown) => void this.#stop.abort(error));
    return this.#queue.add(guarded, { priority });
  }

  async finished(): Promise<void> {
    await this.#queue.onIdle();
    this.#stop.signal.throwIfAborted();
  }
}

/** Whether a request failed in a way that says nothing about the address itself. */
export function isTrouble({ problem, status = 500 }: VisitOutcome): boolean {
  return problem !== undefined && (status >= 500 || status === 429);
}

/** The error for an address that the run cannot do without, with what the user can do about it. */
export function fetchError(url: string, { problem = "", status }: VisitOutcome): SitehandError {
  const advice =
    status === 401 || status === 403
      ? "if it is behind a login, give your token or cookie with --header"
      : /self.signed|issuer certificate|first certificate/.test(problem)
        ? "if you trust who signed it, set NODE_EXTRA_CA_CERTS to a file with their certificate"
        : "check the address, and that the site is up";
  return new SitehandError(`Could not fetch ${url} (${problem}); ${advice}.`);
}
