/** Says how one page of a site is read, and why it is or is not published. Nothing in the site changes. */
import { isAbsolute, relative, sep } from "node:path";
import { SitehandError } from "../core/failure.ts";
import { nearest } from "../core/nearest.ts";
import { withSiteJob } from "./build.ts";
import { publicationOf } from "./diagnostics/publication.ts";
import { extractPage } from "./extract/html-page.ts";
import type { Job } from "./job.ts";
import { learnSite } from "./learn-site.ts";
import type { PageExplanation, Reading } from "./model/explanation.ts";
import type { Plan } from "./model/plan.ts";
import type { Template } from "./model/template.ts";
import type { BuildOptions } from "./options/types.ts";
import { navigationSamples } from "./plan/order.ts";
import { planSite } from "./plan/plan.ts";
import { readSite } from "./read-site.ts";
import { readFeeds } from "./source/feeds.ts";
import { documentBytes } from "./source/file-bytes.ts";

/**
 * `page` is a file of the site, or its address. The whole site is planned, as other pages decide whether this one is
 * a copy, a listing or an old version. After a build with the same options, they all come from the cache.
 */
export function explainPage(options: BuildOptions, page: string): Promise<PageExplanation> {
  return withSiteJob({ ...options, dryRun: true }, async (job) => {
    const { source } = job;
    const { template } = learnSite(job);
    const { pages, skipped, notes } = await readSite(job, template);
    const plan = planSite(pages, job, await readFeeds(source.folder));
    const unread = [...skipped, ...notes.problems];
    const files = [...pages, ...unread].map(({ file }) => file).concat(source.folder.linkedPages);
    const file = fileNamed(page, files, options.dir, plan);
    const facts = pages.find((each) => each.file === file)?.facts;
    const isDrawn = facts?.format !== undefined && notes.files.includes(file);
    const reading = facts && !isDrawn ? readingOf(file, job, template) : undefined;
    const publication = publicationOf(file, plan, unread);
    // The copy drops absent fields, so this is just what `--json` prints.
    return JSON.parse(JSON.stringify({ file, ...publication, ...reading, unfilled: facts?.unfilled }));
  });
}

function fileNamed(page: string, files: string[], dir: string, plan: Plan): string {
  const [anyPage] = [...plan.pages, ...plan.leftOut];
  const from = anyPage && { file: "index.html", facts: { ...anyPage.facts, baseHref: undefined } };
  const inFolder = relative(dir, page);
  const candidates = [
    page,
    isAbsolute(inFolder) ? "" : inFolder.replaceAll(sep, "/"),
    from && plan.finder.from(from)(page),
  ];
  const file = candidates.find((each) => each && files.includes(each));
  if (file) return file;
  const similar = nearest(page, files, String, 3);
  const advice = similar.length > 0 ? ` The nearest are ${similar.join(", ")}.` : "";
  throw new SitehandError(`${dir} has no page ${JSON.stringify(page)}.${advice}`);
}

/** Reads an HTML page again as the build did, but with a record. Other formats have no theme to explain. */
function readingOf(
  file: string,
  { settings, source }: Job,
  template: Template | undefined,
): Reading | undefined {
  const html = source.documents.filter(({ format }) => format === "html");
  const document = html.find((each) => each.file === file);
  const bytes = document && documentBytes(source.folder.dir, document, settings.limits);
  const withNavigation = navigationSamples(html.map((each) => each.file)).has(file);
  const { content, ignore } = settings;
  return (
    bytes && extractPage(bytes, file, { content, ignore, template, withNavigation, explains: true }).reading
  );
}
