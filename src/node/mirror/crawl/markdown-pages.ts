/** Gets Markdown for the pages whose HTML is missing, or is empty until scripts have run. */
import type { FetchRun } from "../fetch/fetch-run.ts";
import { isMiss, isTrouble } from "../fetch/visitor.ts";
import { isHtmlVisit, type Visit } from "../folder/state.ts";
import { placeOf } from "../model/scope.ts";
import { isMarkdownUrl, pagesOfTwin, twinKeyOf } from "../read/addresses.ts";
import type { Crawl } from "./crawl.ts";

export async function fetchMarkdownPages(crawl: Crawl): Promise<void> {
  const { run, twins } = crawl;
  const twinsWithout = (visits: Visit[]): string[] => {
    const found = new Set([...visits, ...run.skipped].map(({ url }) => placeOf(url)));
    return [...twins].filter((twin) => !found.has(twinKeyOf(twin)));
  };
  // One spelling after another is tried for each twin whose page no link has led to.
  for (const spelling of [0, 1, 2]) {
    for (const twin of twinsWithout(htmlPagesOf(run))) {
      const url = pagesOfTwin(twin)[spelling];
      if (url) crawl.guess(url);
    }
    await run.finished();
  }
  for (const twin of twinsWithout(htmlPagesOf(run).filter((page) => !isShell(page, run))))
    crawl.refer(twin, 1);
  await run.finished();
  const withTwin = fetchedTwins(run);
  for (const page of htmlPagesOf(run))
    if (isShell(page, run) && !withTwin.has(placeOf(page.url)))
      void crawl.enqueue(() => askForMarkdown(page, run));
  await run.finished();
}

/** The places of the pages for which the run has Markdown. */
export function fetchedTwins({ pages }: FetchRun): Set<string> {
  const twins = pages.filter((visit) => visit.body && !isHtmlVisit(visit) && isMarkdownUrl(visit.url));
  return new Set(twins.map(({ url }) => twinKeyOf(url)));
}

/** Whether a page has no text until its scripts have run. */
export function isShell(visit: Visit, { readings }: FetchRun): boolean {
  const look = readings.lookOf(visit);
  return look !== undefined && !look.hasText && !look.isViewer && !look.refresh && !visit.noindex;
}

function htmlPagesOf(run: FetchRun): Visit[] {
  return run.pages.filter(isHtmlVisit);
}

/** Some hosts give a page as Markdown to a client that asks for that. */
async function askForMarkdown({ role, url, depth }: Visit, run: FetchRun): Promise<void> {
  const address = { role, url, depth };
  const outcome = await run.visitor.visit(address, { asMarkdown: true });
  if (isMiss(outcome)) {
    if (isTrouble(outcome)) run.fail(address, outcome);
  } else if (outcome.format === "markdown") {
    // These would be taken for the HTML's in the next run.
    run.keep({ ...outcome, etag: undefined, lastModified: undefined });
  }
}
