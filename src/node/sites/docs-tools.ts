import { pathToFileURL } from "node:url";
import { siteOf } from "../../core/calls/site.ts";
import { SitehandError } from "../../core/failure.ts";
import { publicUrlOf } from "../../core/format/identity.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import type { Site } from "../../core/tools/descriptor.ts";
import { quote } from "../../core/tools/input.ts";
import type { ToolName } from "../../core/tools/specs.ts";
import type { OpenedSite } from "../../mcp/live-site.ts";
import { isWebUrl } from "../open-site.ts";

/** Each docs tool, and the blog tool that gives the same pages. A blog that offers that one can answer this one. */
const BLOG_TOOLS = {
  search_documentation: "search_posts",
  get_page: "read_post",
  list_pages: "list_posts",
  get_site_info: "site_info",
} as const satisfies Partial<Record<ToolName, ToolName>>;

export type DocsTool = keyof typeof BLOG_TOOLS;

export const DOCS_TOOLS = Object.keys(BLOG_TOOLS) as DocsTool[];

export function docsToolsOf({ profile }: Manifest): DocsTool[] {
  return DOCS_TOOLS.filter(
    (tool) => profile.tools.includes(tool) || profile.tools.includes(BLOG_TOOLS[tool]),
  );
}

export function requireDocsTool(name: string, offered: DocsTool[]): DocsTool {
  const tool = offered.find((each) => each === name);
  if (tool) return tool;
  throw new SitehandError(
    `There is no tool named ${quote(String(name))}; use one of: ${offered.join(", ")}.`,
  );
}

/** The `file:` URL of a folder that has no public address. Among several sites, a path alone would not tell which. */
function fileRootOf(location: string, { site }: Manifest): string | undefined {
  return isWebUrl(location) || publicUrlOf(site) ? undefined : pathToFileURL(`${location}/`).href;
}

/** A site's docs tools under their plain names, whatever its preset and prefix. */
export function asDocsSite(location: string, { manifest, source }: OpenedSite): Site {
  const profile = { ...manifest.profile, prefix: undefined, tools: docsToolsOf(manifest) };
  return siteOf({ ...manifest, profile }, { ...source, root: fileRootOf(location, manifest) ?? source.root });
}
