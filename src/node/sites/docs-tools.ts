import { statSync } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { SitehandError } from "../../core/failure.ts";
import type { Manifest } from "../../core/format/manifest.ts";
import { quote } from "../../core/tools/input.ts";
import type { ToolName } from "../../core/tools/specs.ts";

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

/** The `file:` URL that the pages of a folder, or of a single file, are under. */
export function fileRootOf(location: string): string {
  const isFile = statSync(location, { throwIfNoEntry: false })?.isFile();
  return pathToFileURL(`${isFile ? dirname(location) : location}/`).href;
}
