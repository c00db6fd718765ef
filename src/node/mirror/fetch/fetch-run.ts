import PQueue from "p-queue";
import { SitehandError } from "../../../core/failure.ts";
import { endOfRedirects, followRedirects } from "../../../core/redirects.ts";
import { decodeText, parseRobotsTxt, type RobotsTxt, ruleAgainst } from "../../../pipeline/entry.ts";
import type { Role, Visit } from "../folder/state.ts";
import { type FetchedBodies, keyOf } from "../folder/store.ts";
import { MAX_WAIT_MS, REQUESTS_IN_FLIGHT } from "../model/limits.ts";
import type { MirrorReport } from "../model/report.ts";
import type { Scope } from "../model/scope.ts";
import { Readings } from "../read/readings.ts";
import { PoliteClient } from "./host.ts";
import { AGENT, type HeaderList, senderWith } from "./request.ts";
import type { TakeSlot } from "./slots.ts";
import { type Address, isGone, isMiss, isTrouble, type Miss, type VisitOutcome, Visitor } from "./visitor.ts";

/** An address that gave nothing in this run. `kept` says that the mirror still has the copy of an earlier one. */
export type FailedVisit = Address & Miss & { kept: boolean };

/** One run's dealings with a host: what it may ask for, how fast, and what it was told. */
export class FetchRun {
  /** It is settled once the first page is known. */
  scope: Scope;
  readonly store: FetchedBodies;
  readonly visitor: Visitor;
  readonly readings: Readings;
  /** What the mirror will hold after this run. */
  readonly visits = new Map<string, Visit>();
  readonly failures = new Map<string, FailedVisit>();
  readonly skipped: MirrorReport["skipped"] = [];
  readonly notes: string[] = [];
  /** The sitemaps that robots.txt names. */
  sitemaps: string[] = [];
  readonly hasHeaders: boolean;
  /** Whether the user's headers hold a cookie, which a request to sign out would spoil. */
  readonly hasCookie: boolean;
  readonly #queue = new PQueue({ concurrency: REQUESTS_IN_FLIGHT });
  readonly #host: PoliteClient;
  readonly #stop = new AbortController();
  readonly #lists = new Map<string, Promise<VisitOutcome>>();
  #rules: RobotsTxt["rules"] = [];

  constructor(scope: Scope, store: FetchedBodies, headers: HeaderList, slots?: TakeSlot) {
    this.scope = scope;
    this.store = store;
    this.hasHeaders = headers.length > 0;
    this.hasCookie = headers.some(([name]) => name.toLowerCase() === "cookie");
    this.#host = new PoliteClient(senderWith(scope.origin, headers), this.#stop.signal, slots);
    this.visitor = new Visitor(this.#host, store);
    this.readings = new Readings(store);
  }

  /** Reads robots.txt, before anything else is asked for. By RFC 9309 it may be kept on another host. */
  async readRobots(): Promise<void> {
    const url = `${this.scope.origin}/robots.txt`;
    const outcome = await this.#followList(url, () => true);
    // A missing robots.txt allows everything, and one that cannot be reached allows nothing.
    if (isMiss(outcome) && isTrouble(outcome)) throw fetchError(url, outcome);
    const text = !isMiss(outcome) && outcome.body ? decodeText(this.store.get(outcome.body)) : "";
    const { rules, sitemaps, crawlDelay = 0 } = parseRobotsTxt(text, AGENT);
    if (1000 * crawlDelay > MAX_WAIT_MS)
      throw new SitehandError(
        `${url} asks for ${crawlDelay} seconds between requests (Crawl-delay), which is too slow for a mirror; use a copy of the site in a folder.`,
      );
    this.#host.delayMs = 1000 * crawlDelay;
    this.#rules = rules;
    this.sitemaps = sitemaps;
  }

  isAllowed(url: string): boolean {
    return !ruleAgainst(this.#rules, url.slice(this.scope.origin.length));
  }

  /** Fetches a sitemap or an llms.txt, once in a run. */
  list(url: string): Promise<VisitOutcome> {
    const mayGo = (step: string): boolean => this.scope.isOnOrigin(step) && this.isAllowed(step);
    const fetching = this.#lists.get(url) ?? this.#followList(url, mayGo);
    this.#lists.set(url, fetching);
    return fetching;
  }

  async #followList(first: string, mayGo: (url: string) => boolean): Promise<VisitOutcome> {
    const nowhere = { problem: "it leads where we may not go", status: 404 };
    const last = await followRedirects<VisitOutcome>(first, async (url) => {
      if (!mayGo(url)) return { answer: nowhere };
      const address = { role: "list", url, depth: 0 } as const;
      const outcome = await this.visitor.visit(address, { known: this.earlier(address) });
      if (isMiss(outcome)) return { answer: outcome };
      this.keep(outcome);
      return outcome.redirect ? { next: outcome.redirect } : { answer: outcome };
    });
    return last ?? nowhere;
  }

  /** What the mirror held for an address before this run. */
  earlier(address: Pick<Visit, "role" | "url">): Visit | undefined {
    return this.store.saved.get(keyOf(address));
  }

  /** The earlier visit to ask with. A stand-in's date may be later than the real page's, so it is never used. */
  validatorsOf(address: Address): Visit | undefined {
    const visit = this.earlier(address);
    return visit && !visit.etag && this.readings.lookOf(visit)?.demand ? undefined : visit;
  }

  /** The visits of pages, as opposed to lists and loaded files. */
  get pages(): Visit[] {
    return [...this.visits.values()].filter(({ role }) => role === "page");
  }

  /** Takes back an address, as if it had never been asked for. */
  drop(address: Address): void {
    this.visits.delete(keyOf(address));
    this.failures.delete(keyOf(address));
  }

  /** Lets go of the earlier copy of an address that has failed. */
  forget(address: Address): void {
    this.visits.delete(keyOf(address));
    const failure = this.failures.get(keyOf(address));
    if (failure) failure.kept = false;
  }

  keep(visit: Visit): void {
    this.visits.set(keyOf(visit), visit);
  }

  /** A limit or a failure takes nothing away that the mirror has, unless that was never a real page. */
  keepEarlier(address: Address): Visit | undefined {
    const visit = this.earlier(address);
    if (!visit || this.readings.lookOf(visit)?.demand) return undefined;
    this.keep(visit);
    return visit;
  }

  /** Notes that an address gave nothing. Gives the earlier copy, which stays unless the host says that it is gone. */
  fail({ role, url, depth }: Address, miss: Miss): Visit | undefined {
    const address = { role, url, depth };
    this.visits.delete(keyOf(address));
    const earlier = isGone(miss) ? undefined : this.keepEarlier(address);
    this.failures.set(keyOf(address), { ...address, ...miss, kept: earlier?.body !== undefined });
    return earlier;
  }

  /** The address that another one leads to after this run, or `undefined` if its redirects never end. */
  endOf(role: Role, first: string): string | undefined {
    return endOfRedirects(first, (url) => this.visits.get(keyOf({ role, url }))?.redirect);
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

/** The error for an address that the run cannot do without, with what the user can do about it. */
export function fetchError(url: string, { problem, status }: Miss): SitehandError {
  const advice =
    status === 401 || status === 403
      ? "if it is behind a login, give your token or cookie with --header"
      : /self.signed|issuer certificate|first certificate/.test(problem)
        ? "if you trust who signed it, set NODE_EXTRA_CA_CERTS to a file with their certificate"
        : status === 200
          ? "try again later, or if it is behind a login, give your token or cookie with --header"
          : "check the address, and that the site is up";
  return new SitehandError(`Could not fetch ${url} (${problem}); ${advice}.`);
}
