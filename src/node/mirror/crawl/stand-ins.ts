/**
 * A stand-in is what a host gives in place of a page without saying so: a sign-in form, a bot check, or its home page
 * at every address. It counts as a failure. These are the ones that a single answer gives away. `review.ts` finds
 * those that show only beside the other answers.
 */
import { randomBytes } from "node:crypto";
import { withoutQuery } from "../../../core/paths.ts";
import { followRedirects } from "../../../core/redirects.ts";
import type { FetchRun } from "../fetch/fetch-run.ts";
import { isMiss, type Miss } from "../fetch/visitor.ts";
import type { Visit } from "../folder/state.ts";
import { foldersOf, isUnder, placeOf } from "../model/scope.ts";
import { isDetour, looksLikeAccountPage } from "../read/addresses.ts";
import { hasSameHeading, type Look } from "../read/look.ts";

const SAYS_NOT_FOUND = /\b404\b|not found|does(?:n['’]t| not) exist/i;

export class StandIns {
  readonly #run: FetchRun;
  readonly #start: Visit;
  /** What invented addresses got, each with the folder in which that was first seen. */
  readonly #invented = new Map<string, string>();
  readonly #probes = new Map<string, Promise<void>>();
  /** The first page that had each wording. */
  readonly #firstPlaces = new Map<string, string>();

  constructor(run: FetchRun, start: Visit) {
    this.#run = run;
    this.#start = start;
  }

  /** Why an answer is not the page that was asked for, if it is not. */
  async check(visit: Visit): Promise<Miss | undefined> {
    const look = this.#run.readings.lookOf(visit);
    const open = openStandIn(visit, look);
    if (open) return open;
    if (look?.hasText && visit.role === "page") {
      const first = this.#firstPlaces.get(look.wording) ?? placeOf(visit.url);
      this.#firstPlaces.set(look.wording, first);
      // The same text at a second address is a true copy, unless any address there gets it.
      if (first !== placeOf(visit.url)) await this.probe(new URL(".", visit.url.replace(/\/$/, "")).href);
    }
    return this.asInvented(visit);
  }

  /** Asks for an address that cannot exist in a folder, and remembers what the host gives for it. */
  probe(folder: string, isAgain = false): Promise<void> {
    const probing = (!isAgain && this.#probes.get(folder)) || this.#askInvented(folder);
    this.#probes.set(folder, probing);
    return probing;
  }

  /** A `Miss` if an invented address got the same. */
  asInvented(visit: Visit): Miss | undefined {
    const { readings } = this.#run;
    const look = readings.lookOf(visit);
    const folder = this.#invented.get(markOf(visit, look) ?? "");
    if (folder === undefined || this.#isHome(visit, folder)) return undefined;
    const isAbsent = visit.redirect
      ? placeOf(visit.redirect) === placeOf(this.#start.url) || isUnder(folder, `${placeOf(visit.redirect)}/`)
      : look?.wording === readings.lookOf(this.#start)?.wording || SAYS_NOT_FOUND.test(look?.heading ?? "");
    return { problem: "an invented address gets the same answer", status: 200, isAbsent };
  }

  /** Hosts answer unknown addresses with a home page. That is still real at its own address, unless it has been replaced. */
  #isHome(visit: Visit, folder: string): boolean {
    const homes = [this.#start.url, this.#run.scope.first, ...foldersOf(folder)];
    if (!homes.some((home) => placeOf(home) === placeOf(visit.url))) return false;
    const [now, before] = [visit, this.#run.earlier(visit)].map((each) => this.#run.readings.lookOf(each));
    return !before || (now !== undefined && (hasSameHeading(now, before) || !now.isNotice));
  }

  async #askInvented(folder: string): Promise<void> {
    const run = this.#run;
    const ending = /\.html?$/.exec(withoutQuery(this.#start.url))?.[0] ?? "";
    const name = `sitehand-${randomBytes(6).toString("hex")}`;
    await followRedirects(folder + name + ending, async (url) => {
      const outcome = run.isAllowed(url)
        ? await run.visitor.visit({ role: "page", url, depth: 0 })
        : undefined;
      if (!outcome || isMiss(outcome)) return { answer: false };
      // Many hosts first rewrite any address, as by adding a slash. That says nothing of the page yet.
      const next = outcome.redirect;
      if (next?.includes(name) && run.scope.has(next) && !isDetour(url, next)) return { next };
      const mark = markOf(outcome, run.readings.lookOf(outcome));
      if (mark && !this.#invented.has(mark)) this.#invented.set(mark, folder);
      return { answer: true };
    });
  }
}

/** The stand-ins that say what they are. */
export function openStandIn(
  { role, url, redirect, format }: Visit,
  look: Look | undefined,
): Miss | undefined {
  if (redirect && isDetour(url, redirect))
    return { problem: `it redirects to ${withoutQuery(redirect)}, as if to sign in`, status: 401 };
  if (look?.demand === "a password")
    return { problem: "it asks for a password", status: 401, isAbsent: looksLikeAccountPage(url) };
  if (look?.demand) return { problem: "it gives a bot check", status: 200 };
  // Where a file is missing, many hosts give their home page.
  if (role === "file" && format === "html")
    return { problem: "it gives an HTML page", status: 200, isAbsent: true };
  return undefined;
}

/** What two answers share if they are the same. An empty page that scripts would fill says nothing either way. */
function markOf({ redirect }: Visit, look: Look | undefined): string | undefined {
  if (redirect) return withoutQuery(redirect);
  return look?.hasText || look?.isViewer || look?.refresh ? look.wording : undefined;
}
