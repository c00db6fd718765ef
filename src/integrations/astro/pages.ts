import { readFileSync } from "node:fs";
import { join } from "node:path";
import { encodePath } from "../../core/paths.ts";
import { scanFolder } from "../../pipeline/entry.ts";
import type { GeneratorPages } from "../shared/page-facts.ts";

export interface PagesConfig {
  trailingSlash: string;
  integrations: { name: string }[];
}

/** What Astro's config, and Starlight's front matter, say of the pages in `dir`. */
export function pageFactsOf(dir: string, { trailingSlash, integrations }: PagesConfig): GeneratorPages {
  const { pages } = scanFolder(dir);
  const hasStarlight = integrations.some(({ name }) => name === "@astrojs/starlight");
  const inFolders = trailingSlash === "never" ? pages.filter((file) => file.endsWith("/index.html")) : [];
  return {
    unsearched: hasStarlight ? pages.filter((file) => hasSearchOff(readFileSync(join(dir, file)))) : [],
    urls: inFolders.map((file) => [file, encodePath(file.slice(0, -"/index.html".length))]),
  };
}

/** Starlight tells other integrations nothing of `pagefind: false`. It only leaves its mark off the page's `<main>`. */
function hasSearchOff(page: Buffer): boolean {
  return page.includes('content="Starlight v') && !page.includes("data-pagefind-body");
}
