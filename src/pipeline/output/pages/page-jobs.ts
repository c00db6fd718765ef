import { encodePath } from "../../../core/paths.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { Plan, PlannedPage, UnreadablePage } from "../../model/plan.ts";
import type { Settings } from "../../options/settings.ts";
import type { TwinInput } from "./twin.ts";
import type { PageJob } from "./write-page.ts";

export function twinInputOf({ file, title, facts }: PlannedPage, store: PageStore): TwinInput {
  return { file, title, baseHref: facts.baseHref, record: store.recordOf(file) };
}

/** Whether a page gets our tags. A 404 page is served at any depth, where only a link from the base can work. */
export function isTagged(page: PlannedPage | UnreadablePage, { inject, base }: Settings): boolean {
  const { role, isSource } = page.facts;
  return inject && !isSource && role !== "redirect" && (role !== "not-found" || base !== undefined);
}

/** The work for each page: first the readable ones, in the plan's order. */
export function pageJobs(
  { pages, leftOut }: Plan,
  twins: Map<string, string>,
  settings: Settings,
  store: PageStore,
): PageJob[] {
  const jobOf = (page: PlannedPage | UnreadablePage): PageJob => {
    const { file, facts } = page;
    return {
      file,
      lang: facts.lang,
      baseHref: facts.baseHref,
      twin: twins.get(file),
      isSource: facts.isSource,
      tagged: isTagged(page, settings),
    };
  };
  const readable = pages.map((page): PageJob => {
    const { path, title, description, group, post } = page;
    const twin = twins.get(page.file);
    const record = {
      path,
      title,
      description,
      group,
      post,
      twin: twin === undefined ? 0 : encodePath(twin),
    };
    return {
      readable: { input: twinInputOf(page, store), record, inLlms: settings.llms && page.inLlms },
      ...jobOf(page),
    };
  });
  return [...readable, ...leftOut.map(jobOf)];
}
