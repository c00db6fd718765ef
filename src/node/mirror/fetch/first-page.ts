import { SitehandError } from "../../../core/failure.ts";
import { followRedirects } from "../../../core/redirects.ts";
import type { Visit } from "../folder/state.ts";
import { type FetchRun, fetchError } from "./fetch-run.ts";

/**
 * Asks for the URL that the user gave. Gives the redirects that it leads through, and the page at their end.
 * Throws if there is no such page: then the host's other answers cannot be trusted either.
 */
export async function visitFirstPage(run: FetchRun): Promise<Visit[]> {
  const { scope, visitor } = run;
  const visits: Visit[] = [];
  const hasEnded = await followRedirects(scope.first, async (url) => {
    if (!run.isAllowed(url))
      throw new SitehandError(
        `The site's robots.txt does not allow us to fetch ${url}; ask its owner, or use a copy in a folder.`,
      );
    const { visit, problem, status } = await visitor.visit("page", url, 0, true);
    if (problem || !visit) throw fetchError(url, { problem, status });
    visits.push(visit);
    const { links, refresh } = visitor.linksOf(visit);
    // A page that has links of its own is worth mirroring, even if it also sends visitors away.
    const target =
      visit.redirect ?? (links.some((link) => link !== url && scope.has(link)) ? undefined : refresh);
    if (target && !scope.has(target)) {
      throw new SitehandError(
        `${scope.first} redirects to ${target}, which is outside it; give that address instead. If that is a login page, give your token or cookie with --header.`,
      );
    }
    if (!visit.redirect && (visit.body || visit.links)) return { answer: true };
    if (!visit.redirect)
      throw new SitehandError(
        `${url} is not an HTML page; give the address of the documentation's first page.`,
      );
    return { next: visit.redirect };
  });
  if (hasEnded) return visits;
  throw new SitehandError(
    `${scope.first} redirects in a loop; check the address. If it needs a cookie, give that with --header.`,
  );
}
