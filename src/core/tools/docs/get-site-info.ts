import { loadRuns } from "../../reader/page-list.ts";
import type { ToolContext, ToolHandler } from "../context.ts";
import { groupRanksFor } from "../filters.ts";
import { llmsUrlsOf } from "../llms-urls.ts";
import { filterCodeOf } from "../page-filters.ts";
import { fitting, MAX_REPLY_CHARS, REPLY_ROOM } from "../paging.ts";

interface SiteInfo extends Record<string, unknown> {
  pageCount: number;
  sections: string[];
  description?: string;
  filters?: string[];
  moreFilters?: number;
}

export const getSiteInfo: ToolHandler<"get_site_info"> = (_input, context) => siteInfoOf(context);

export async function siteInfoOf(context: ToolContext): Promise<SiteInfo> {
  const { snapshot, root } = context;
  const { profile, site, groups } = snapshot.manifest;
  const groupRanks = groupRanksFor({}, context);
  const runs = (await loadRuns(snapshot)).filter(({ group }) => groupRanks[group] !== undefined);
  const info = {
    title: profile.title,
    url: root,
    lang: site.lang,
    pageCount: runs.reduce((sum, { count }) => sum + count, 0),
    sections: fitting([...new Set(runs.map(({ section }) => section).filter(Boolean))], MAX_REPLY_CHARS / 4),
    ...llmsUrlsOf(context),
    description: site.description,
    versions: profile.versions?.map((name) => ({
      name,
      status: groups.find((group) => group.version === name)?.status,
    })),
    languages: profile.languages,
  };
  if (!profile.filters) return info;
  const room = Math.min(MAX_REPLY_CHARS / 2, REPLY_ROOM - JSON.stringify(info).length);
  return { ...info, ...(await (await filterCodeOf(context)).someFilters(snapshot, room)) };
}
