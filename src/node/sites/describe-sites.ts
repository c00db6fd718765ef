/** The docs tools' descriptors for several sites. They are as short with 200 sites as with five. */
import { catalogueFor } from "../../core/catalogues.ts";
import { fill } from "../../core/messages/fill.ts";
import { describeTool } from "../../core/tools/describe.ts";
import type { ToolDescriptor } from "../../core/tools/descriptor.ts";
import { fitting } from "../../core/tools/paging.ts";
import { type Param, paramsOf, TOOL_SPECS } from "../../core/tools/specs.ts";
import type { DocsTool } from "./docs-tools.ts";
import { isPackage } from "./member.ts";
import type { SiteList } from "./site-list.ts";

const MAX_TITLES_CHARS = 160;
const MAX_ENUM_CHARS = 400;

/** Stands for the list of sites in a description, which is longer than one site's title may be. */
const MARK = "\0";

const SITE: Param = { type: "string", maxLength: 2000 };

export function paramsForSites(tool: DocsTool, { profile }: SiteList): [string, Param][] {
  const paging: [string, Param][] =
    tool === "get_site_info" ? [["cursor", TOOL_SPECS.list_pages.params.cursor]] : [];
  return [...paramsOf(tool, { ...profile, title: "" }), ["site", SITE], ...paging];
}

export function describeForSites(tool: DocsTool, list: SiteList): ToolDescriptor {
  const { profile, names, members } = list;
  const { descriptions, sites } = catalogueFor(list.lang);
  const descriptor = describeTool(tool, profile.tools, { ...profile, title: MARK }, descriptions);
  const listed = shortList(list.titles, MAX_TITLES_CHARS, list.lang);
  const subject =
    members.length === 0 || members.some(isPackage)
      ? fill(sites.installed, { names: listed || "-" })
      : listed;
  const isListed = names.length > 0 && JSON.stringify(names).length <= MAX_ENUM_CHARS;
  const { properties } = descriptor.inputSchema;
  properties.site = isListed
    ? { type: "string", enum: names, description: sites.site }
    : { type: "string", description: `${sites.site} ${sites.siteNames}` };
  if (tool === "get_site_info")
    properties.cursor = { ...TOOL_SPECS.list_pages.params.cursor, description: descriptions.params.cursor };
  return { ...descriptor, description: descriptor.description.replace(MARK, () => subject) };
}

/** As many of the names as fit, and how many more there are. */
export function shortList(names: string[], maxChars: number, lang: string): string {
  const shown = fitting(names, maxChars);
  const count = names.length - shown.length;
  const listed = shown.join(", ");
  return count > 0 ? fill(catalogueFor(lang).sites.andMore, { names: listed || "…", count }) : listed;
}
