import { encodePath } from "../../../core/paths.ts";
import type { SiteFolder } from "../../folder/site-folder.ts";
import type { Page } from "../../model/page.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { Plan, PlannedPage } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import type { TwinInput } from "./twin.ts";
import type { PageJob } from "./write-page.ts";

export function twinInputOf({ file, title, facts }: PlannedPage, store: PageStore): TwinInput {
  return { file, title, baseHref: facts.baseHref, record: store.recordOf(file) };
}

/** Whether an HTML page gets our tags. A 404 page is served at any depth, where only a link from the base can work. */
function isTagged({ facts: { role } }: Page, { inject, base }: Settings): boolean {
  return inject && role !== "redirect" && (role !== "not-found" || base !== undefined);
}

/** The pages that get our tags. Only HTML files of the target can. */
export function taggedPages({ pages, leftOut }: Plan, settings: Settings, target: SiteFolder): Page[] {
  const editable = new Set(target.pages);
  return [...pages, ...leftOut].filter((page) => editable.has(page.file) && isTagged(page, settings));
}

/** The work for each page: first the readable ones, in the plan's order. */
export function pageJobs(
  { pages, leftOut }: Plan,
  twins: Map<string, string>,
  { settings, target, store }: { settings: Settings; target: SiteFolder; store: PageStore },
): PageJob[] {
  const editable = new Set(target.pages);
  const jobOf = (page: Page): PageJob => {
    const { file, facts } = page;
    return {
      file,
      lang: facts.lang,
      baseHref: facts.baseHref,
      rowPlace: facts.rowPlace,
      twin: twins.get(file),
      tags: editable.has(file) ? (isTagged(page, settings) ? "add" : "remove") : undefined,
    };
  };
  const readable = pages.map((page): PageJob => {
    const { path, title, description, group, post, facts, ownTwin } = page;
    const twin = twins.get(page.file);
    const record = {
      path,
      title,
      description,
      group,
      post,
      meta: page.facts.marks?.meta,
      twin: twin === undefined ? 0 : encodePath(twin),
      ownTwin: ownTwin && encodePath(ownTwin.file),
    };
    return {
      readable: { input: twinInputOf(page, store), record, inLlms: settings.llms && page.inLlms },
      ownTwin: ownTwin && { file: ownTwin.file, isLinked: facts.markdownLink !== undefined },
      ...jobOf(page),
    };
  });
  return [...readable, ...leftOut.map(jobOf)];
}
