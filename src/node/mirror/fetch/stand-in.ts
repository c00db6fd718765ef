/** Keeps a sign-in or maintenance page, which a host gives with status 200, from replacing a good mirror. */
import { SitehandError } from "../../../core/failure.ts";
import { endOfRedirects } from "../../../core/redirects.ts";
import { addToList } from "../../../pipeline/entry.ts";
import type { Visit } from "../folder/state.ts";
import { type FetchedBodies, keyOf } from "../folder/store.ts";
import type { FetchRun } from "./fetch-run.ts";
import { visitFirstPage } from "./first-page.ts";
import { isSignIn, wordingOf } from "./page-wording.ts";

/** Throws if the host now gives one page in place of most of the mirror's, or began to during this run. */
export async function refuseStandIn(run: FetchRun, store: FetchedBodies): Promise<void> {
  const earlier = [...store.saved.values()].filter(({ role, body }) => role === "page" && body);
  /** The earlier contents of the pages that have changed, by what they say now. */
  const replaced = new Map<string, string[]>();
  let asksForPassword = false;
  for (const { url, body = "" } of earlier) {
    const now = contentAt(url, run.visits);
    if (!now || now === body) continue;
    addToList(replaced, wordingOf(store.get(now)), body);
    asksForPassword ||= url === run.scope.first && isSignIn(store.get(now)) && !isSignIn(store.get(body));
  }
  if (replaced.size === 0) return;

  const wordingAt = (body: string | undefined): string | undefined => body && wordingOf(store.get(body));
  const hasReplacedMost = [...replaced.values()].some(
    (bodies) => bodies.length > earlier.length / 2 && new Set(bodies.map(wordingAt)).size > 1,
  );
  const beganMidway = async (): Promise<boolean> => {
    const atEnd = wordingAt((await visitFirstPage(run)).at(-1)?.body);
    const atStart = wordingAt(contentAt(run.scope.first, run.visits));
    return atEnd !== undefined && atEnd !== atStart && replaced.has(atEnd);
  };
  if (asksForPassword || hasReplacedMost || (await beganMidway()))
    throw new SitehandError(
      `${run.scope.folder} now gives one page in place of its own, as a host does during maintenance or when a login has expired; try again later, or give a new token or cookie with --header. If the site has really changed so, delete the mirror's folder.`,
    );
}

/** The hash of the page that an address leads to. */
function contentAt(url: string, visits: Map<string, Visit>): string | undefined {
  const visitOf = (url: string): Visit | undefined => visits.get(keyOf({ role: "page", url }));
  const end = endOfRedirects(url, (step) => visitOf(step)?.redirect);
  return end && visitOf(end)?.body;
}
