import { SitehandError } from "../../../core/failure.ts";
import { withoutQuery } from "../../../core/paths.ts";
import { followRedirects } from "../../../core/redirects.ts";
import { type FetchRun, fetchError } from "../fetch/fetch-run.ts";
import { isGone, isMiss, isTrouble, type Miss, type VisitOutcome } from "../fetch/visitor.ts";
import type { Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import type { Scope } from "../model/scope.ts";
import { hasSameHeading } from "../read/look.ts";
import { openStandIn } from "./stand-ins.ts";

/** The page or file that the user's URL leads to, and the redirects on the way. */
export interface FirstPage {
  page: Visit;
  redirects: Visit[];
}

/**
 * Asks for the URL that the user gave, and follows its redirects within `bounds`. Throws if there is no such page:
 * then the host's other answers cannot be trusted either.
 */
export async function visitFirstPage(run: FetchRun, bounds: Scope): Promise<FirstPage> {
  const redirects: Visit[] = [];
  const page = await followRedirects(bounds.first, async (url) => {
    if (!run.isAllowed(url))
      throw new SitehandError(
        `The site's robots.txt does not allow us to fetch ${url}; ask its owner, or use a copy in a folder.`,
      );
    const visit = await ask(run, url);
    if (isMiss(visit))
      throw visit.isAbsent && visit.status !== 401 ? noText(url, visit) : fetchError(url, visit);
    const next = visit.redirect ?? refreshOf(visit, run, bounds);
    if (!next) return { answer: visit };
    if (!bounds.has(next)) {
      throw new SitehandError(
        `${bounds.first} redirects to ${withoutQuery(next)}, which is outside it; give that address instead. If that is a login page, give your token or cookie with --header.`,
      );
    }
    redirects.push(visit);
    return { next };
  });
  if (page) return { page, redirects };
  throw new SitehandError(
    `${bounds.first} redirects in a loop; check the address. If it needs a cookie, give that with --header.`,
  );
}

/**
 * Throws if the host has broken down since the run began, as it may then have said "not found" for pages that it has.
 * A first run that meets a login or a bot check midway has nothing to lose, and ends with what it has.
 */
export async function assertStillThere(run: FetchRun, page: Visit): Promise<void> {
  const now = await ask(run, page.url, run.visits.get(keyOf(page)) ?? page);
  const isFirstRun = run.store.saved.size === 0;
  if (isMiss(now)) {
    if (!isFirstRun || isTrouble(now) || isGone(now)) throw fetchError(page.url, now);
    return;
  }
  const [atEnd, atStart] = [run.readings.lookOf(now), run.readings.lookOf(page)];
  const isSame = atEnd && atStart && (atEnd.wording === atStart.wording || hasSameHeading(atEnd, atStart));
  if (!isFirstRun && !isSame)
    throw fetchError(page.url, { problem: "it became another page during the run", status: 200 });
}

async function ask(run: FetchRun, url: string, latest?: Visit): Promise<VisitOutcome> {
  const address = { role: "page", url, depth: 0 } as const;
  const outcome = await run.visitor.visit(address, {
    known: latest ?? run.validatorsOf(address),
    takesAnyFile: true,
  });
  return isMiss(outcome) ? outcome : (openStandIn(outcome, run.readings.lookOf(outcome)) ?? outcome);
}

/** A page that has links of its own is worth mirroring, even if it also sends visitors away. */
function refreshOf(visit: Visit, run: FetchRun, bounds: Scope): string | undefined {
  const { links, refresh } = run.readings.linksOf(visit);
  const hasOwnLinks = links.some((link) => link !== visit.url && link !== refresh && bounds.has(link));
  return hasOwnLinks || refresh === visit.url ? undefined : refresh;
}

function noText(url: string, { problem }: Miss): SitehandError {
  return new SitehandError(
    `${url} gives no text (${problem}); give the address of a page, or of a file of Markdown, OpenAPI or PDF.`,
  );
}
