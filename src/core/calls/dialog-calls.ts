/** The calls that only the search dialog makes. They are no tools: agents never see them. */
import type { FilterKey } from "../format/filters.ts";
import type { ToolProfile } from "../format/profile.ts";
import type { ToolContext } from "../tools/context.ts";
import { filterCodeOf } from "../tools/page-filters.ts";
import { readAhead } from "../tools/read-ahead.ts";
import { type Param, paramsOf, type ToolName } from "../tools/specs.ts";
import { suggest } from "../tools/suggest.ts";

/** Each has the inputs and the errors of the tool that it is `like`. */
export const DIALOG_CALLS = {
  suggest: { like: "search_documentation", handler: suggest },
  readAhead: { like: "search_documentation", handler: readAhead },
  listFilters: { like: "get_site_info", handler: listFilters },
  pageVersion: { like: "get_current_page", handler: pageVersion },
} satisfies Record<string, { like: ToolName; handler: unknown }>;

/** A visitor may ask for more results again and again, so `limit` has no upper end. */
export function dialogParamsOf(like: ToolName, profile: ToolProfile): [string, Param][] {
  return paramsOf(like, profile).map(([name, param]) => [name, { ...param, maximum: undefined }]);
}

/** The open page's version, unless that is the current one. A site with one version loads nothing for it. */
async function pageVersion(_input: unknown, context: ToolContext): Promise<{ version?: string }> {
  const { profile, groups } = context.snapshot.manifest;
  if ((profile.versions?.length ?? 0) < 2) return {};
  const { findPage } = await context.searchCode.pages();
  const found = await findPage(context.currentUrl ?? context.root, context);
  const group = found && groups[found.page.group];
  return { version: group?.status === "current" ? undefined : group?.version };
}

async function listFilters(_input: unknown, context: ToolContext): Promise<{ filters: FilterKey[] }> {
  return { filters: await (await filterCodeOf(context)).filterKeys(context.snapshot) };
}
