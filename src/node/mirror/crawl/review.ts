/** Looks at a run's answers together, and takes back each change for which there is no proof. */
import { withoutQuery } from "../../../core/paths.ts";
import { addToList } from "../../../pipeline/entry.ts";
import type { FetchRun } from "../fetch/fetch-run.ts";
import { isGone, type Miss } from "../fetch/visitor.ts";
import { isHtmlVisit, type Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import { placeOf } from "../model/scope.ts";
import { isMarkdownUrl } from "../read/addresses.ts";
import { hasSameHeading, type Look } from "../read/look.ts";
import { fetchedTwins } from "./markdown-pages.ts";
import type { Referrals } from "./referrals.ts";
import type { StandIns } from "./stand-ins.ts";

/** True copies share the last part of their address. One text under so many different names is no such copy. */
const SEVERAL_NAMES = 3;

/** So many pages may be merged into one while the site still links to their old addresses. */
const SMALL_MERGE = 2;

const SAME_TEXT: Miss = { problem: "it gives the same text as other pages", status: 200 };

/** `standIns` is absent for a single file, whose neighbours are no concern of ours. */
export function review(run: FetchRun, referrals: Referrals, standIns: StandIns | undefined): void {
  const visits = (): Visit[] => [...run.visits.values()].filter(({ role }) => role !== "list");
  // A visit that is the earlier one itself was not asked for, or has failed already.
  const answers = (): Visit[] => visits().filter((visit) => visit !== run.earlier(visit));
  const twins = fetchedTwins(run);
  const failAll = (verdicts: [Visit, Miss | undefined][]): void => {
    for (const [visit, miss] of verdicts) if (miss) run.fail(visit, miss);
  };
  failAll([
    ...answers().map((visit): [Visit, Miss | undefined] => [
      visit,
      standIns?.asInvented(visit) ?? lossIn(visit, run, twins),
    ]),
    ...oneTextForSeveral(answers(), run).map((visit): [Visit, Miss] => [visit, SAME_TEXT]),
  ]);
  for (const visit of repeatedNotices(answers(), run)) {
    const earlier = run.fail(visit, SAME_TEXT);
    // An earlier run took the stand-in for the page.
    if (earlier && run.readings.lookOf(earlier)?.text === run.readings.lookOf(visit)?.text) run.forget(visit);
  }
  const byTarget = new Map<string, Visit[]>();
  for (const visit of answers()) if (visit.redirect) addToList(byTarget, targetOf(visit, run), visit);
  failAll(
    [...byTarget.values()].flatMap((group) => {
      const moved = group.filter(({ role, url }) => placeOf(url) !== placeOf(run.endOf(role, url) ?? ""));
      const shared = oneRedirectForSeveral(moved, run, referrals);
      return group.map((visit): [Visit, Miss | undefined] => [visit, deadEnd(visit, moved, run) ?? shared]);
    }),
  );
}

/** A page that had text is not replaced by a download, a file of another kind, or an empty page that has no twin. */
function lossIn(visit: Visit, run: FetchRun, twins: Set<string>): Miss | undefined {
  const earlier = run.earlier(visit);
  if (!earlier?.body || visit.redirect || visit.body === earlier.body) return undefined;
  const [now, before] = [run.readings.lookOf(visit), run.readings.lookOf(earlier)];
  // At a page's address a host may give either HTML or Markdown.
  const hasFixedFormat = !isHtmlVisit(earlier) && (earlier.format !== "markdown" || isMarkdownUrl(visit.url));
  if (!now || (hasFixedFormat && earlier.format && earlier.format !== visit.format))
    return { problem: "it is no longer the same kind of file", status: 200 };
  const hasContent = (look: Look | undefined): boolean => Boolean(look?.hasText || look?.isViewer);
  const hasMoved = now.refresh !== undefined && run.scope.has(now.refresh);
  if (hasContent(before) && !hasContent(now) && !hasMoved && !twins.has(placeOf(visit.url)))
    return { problem: "it now has no text", status: 200 };
  const wasThemed = before?.isViewer || before?.hasMenu;
  if (wasThemed && now.isNotice && now.hasText && !hasMoved && !hasSameHeading(now, before))
    return { problem: "it now gives a short notice without the site's menu", status: 200 };
  return undefined;
}

/** The answers with one wording in place of pages that differed. True copies did not differ, or keep their heading. */
function oneTextForSeveral(answers: Visit[], run: FetchRun): Visit[] {
  const byWording = new Map<string, Visit[]>();
  for (const visit of answers) {
    const look = run.readings.lookOf(visit);
    if (look?.hasText || look?.refresh) addToList(byWording, look.wording, visit);
  }
  return [...byWording.values()].flatMap((group) => {
    if (group.length < 2) return [];
    const now = run.readings.lookOf(group[0]) as Look;
    const before = (visit: Visit): Look | undefined => run.readings.lookOf(run.earlier(visit));
    // Where all pages have one heading, keeping it shows nothing.
    const same = group.filter(
      (visit) =>
        before(visit) && before(visit)?.text !== now.text && run.readings.lookOf(visit)?.text === now.text,
    );
    const kinds = Math.min(
      new Set(same.map(nameOf)).size,
      new Set(same.map((visit) => before(visit)?.text)).size,
    );
    const isAtHome = (look: Look | undefined): boolean =>
      look !== undefined && hasSameHeading(look, now) && kinds < SEVERAL_NAMES;
    const strangers = group.filter((visit) => !isAtHome(before(visit)));
    const replaced = new Set(strangers.flatMap((visit) => before(visit)?.text ?? []));
    return replaced.size > 1 ? strangers : [];
  });
}

function nameOf({ url }: Visit): string {
  return placeOf(url).replace(/.*\//, "");
}

/** The short pages that lead nowhere and that many addresses give. This needs no earlier run to compare with. */
function repeatedNotices(answers: Visit[], run: FetchRun): Visit[] {
  const byText = new Map<string, Visit[]>();
  for (const visit of answers) {
    const look = run.readings.lookOf(visit);
    if (look?.isNotice && look.hasText && !look.refresh) addToList(byText, look.text, visit);
  }
  return [...byText.values()].filter((group) => new Set(group.map(nameOf)).size >= SEVERAL_NAMES).flat();
}

/** Redirects that differ only in their queries lead to one place, unless the pages there differ. */
function targetOf({ role, url }: Visit, run: FetchRun): string {
  const end = run.endOf(role, url) ?? "";
  return `${withoutQuery(end)} ${run.readings.lookOf(run.visits.get(keyOf({ role, url: end })))?.wording}`;
}

/** Pages that are merged are moved for good, to a page that the site itself links to. */
function oneRedirectForSeveral(moved: Visit[], run: FetchRun, referrals: Referrals): Miss | undefined {
  const replaced = moved.filter((visit) => run.earlier(visit)?.body);
  const [first] = replaced;
  if (!first || new Set(replaced.map((visit) => run.earlier(visit)?.body)).size < 2) return undefined;
  const target = run.endOf(first.role, first.url) ?? "";
  const isMerge =
    replaced.every(({ isPermanent }) => isPermanent) &&
    referrals.has(target) &&
    (replaced.length <= SMALL_MERGE || !replaced.some(({ url }) => referrals.has(url)));
  if (isMerge) return undefined;
  return { problem: `it redirects to ${withoutQuery(target)}, as other pages do`, status: 200 };
}

/** A redirect counts only if it leads to a real page. `moved` are those that lead to the same place. */
function deadEnd({ role, url, isPermanent }: Visit, moved: Visit[], run: FetchRun): Miss | undefined {
  const end = run.endOf(role, url);
  if (!end) return { problem: "too many redirects", status: 200 };
  const key = keyOf({ role, url: end });
  const [page, failure] = [run.visits.get(key), run.failures.get(key)];
  if (page?.body) return undefined;
  const isShared = moved.length > 1 && !isPermanent;
  if (failure && !isShared && isGone(failure)) return { problem: failure.problem, status: failure.status };
  const target = withoutQuery(end);
  if (failure) return { problem: `it redirects to ${target}: ${failure.problem}`, status: 200 };
  if (!run.scope.has(end))
    return { problem: `it redirects to ${target}, outside the mirror`, status: 200, isAbsent: !isShared };
  // The target is a download, is not for robots, or was left out by a limit.
  return run.earlier({ role, url })?.body ? { problem: `it redirects to ${target}`, status: 200 } : undefined;
}
