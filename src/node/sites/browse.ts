/** `get_page`, `list_pages` and `get_site_info` over several sites. */

import { catalogueFor } from "../../core/catalogues.ts";
import { Failure } from "../../core/failure.ts";
import { fill } from "../../core/messages/fill.ts";
import { hasOrigin } from "../../core/paths.ts";
import type { ToolResult } from "../../core/tools/descriptor.ts";
import { quote } from "../../core/tools/input.ts";
import { fitting, MAX_REPLY_CHARS } from "../../core/tools/paging.ts";
import { errorResult, isErrorResult } from "../../core/tools/results.ts";
import { UNNAMED_SITE } from "../../pipeline/entry.ts";
import { joinedError, succeeded, unavailableIn } from "./answers.ts";
import type { Ask, SiteAnswer, ToolInput } from "./site-list.ts";

/** A call that has been checked, and the sites that it is for. */
export interface SitesCall {
  sites: string[];
  input: ToolInput;
  ask: Ask;
  lang: string;
  /** Whether the caller named the one site. */
  isNamed: boolean;
}

export async function readPage({ sites, input, ask, lang }: SitesCall): Promise<ToolResult> {
  const answers = await Promise.all(sites.map((site) => ask(site, input)));
  const [first, ...others] = succeeded(answers);
  if (!first) return joinedError(answers);
  const url = String(input.url).trim();
  if (others.length === 0 || hasOrigin(url)) return withSite(first);
  const urls = [first, ...others].map(({ result }) => result.url).join(" , ");
  return errorResult(
    "docs",
    "input",
    fill(catalogueFor(lang).sites.onSeveralSites, { url: quote(url), urls }),
  );
}

/** A page's reply can be full already. Then the site's name takes its room from the outline. */
function withSite({ site, result }: SiteAnswer): ToolResult {
  const reply = { site, ...result };
  const excess = JSON.stringify(reply).length - Math.max(MAX_REPLY_CHARS, JSON.stringify(result).length);
  const { outline } = result;
  if (excess <= 0 || !Array.isArray(outline)) return reply;
  return { ...reply, outline: fitting(outline, JSON.stringify(outline).length - excess) };
}

export async function describeSites({ sites, input, ask, isNamed }: SitesCall): Promise<ToolResult> {
  const answers = await Promise.all(sites.map((site) => ask(site, input)));
  const room = MAX_REPLY_CHARS / 4 / sites.length;
  const infos = succeeded(answers).map(({ site, result }) => ({
    site,
    ...result,
    title: result.title === UNNAMED_SITE ? site : result.title,
    sections: fitting(result.sections as string[], room),
  }));
  if (!infos[0]) return joinedError(answers);
  const pageCount = succeeded(answers).reduce((sum, { result }) => sum + Number(result.pageCount), 0);
  return isNamed ? infos[0] : { sites: infos, pageCount, ...unavailableIn(answers) };
}

/** Lists one site after another. A cursor is "2:100": the site's place, and how many of its pages to skip. */
export async function listPages({
  sites,
  input: { cursor, ...filters },
  ask,
}: SitesCall): Promise<ToolResult> {
  const [start, skip] =
    /^(\d+):(\d+)$/
      .exec(String(cursor || "0:0"))
      ?.slice(1)
      .map(Number) ?? [];
  if (start === undefined || skip === undefined || start >= sites.length)
    throw new Failure("input", "badCursor");
  const answers = await Promise.all(
    sites.map((site, place) =>
      ask(site, place === start && skip > 0 ? { ...filters, cursor: String(skip) } : filters),
    ),
  );
  const current = answers[start] as SiteAnswer;
  if (skip > 0 && isErrorResult(current.result)) return current.result;
  if (succeeded(answers).length === 0) return joinedError(answers);
  // What comes next, each with the cursor that leads to it. A site's own reply may end before its list does.
  const ahead: { page?: object; cursor: string }[] = [];
  for (const [place, { site, result }] of answers.entries()) {
    if (place < start || isErrorResult(result)) continue;
    let index = place === start ? skip : 0;
    for (const page of result.pages as object[])
      ahead.push({ page: { site, ...page }, cursor: `${place}:${index++}` });
    if (result.nextCursor === undefined) continue;
    ahead.push({ cursor: `${place}:${index}` });
    break;
  }
  const unavailable = unavailableIn(answers);
  const pages = fitting(
    ahead.flatMap(({ page }) => page ?? []),
    MAX_REPLY_CHARS - 100 - JSON.stringify(unavailable).length,
  );
  const total = succeeded(answers).reduce((sum, { result }) => sum + Number(result.total), 0);
  return { pages, total, nextCursor: ahead[pages.length]?.cursor, ...unavailable };
}
