import { posix } from "node:path";
import type { PageGroup } from "../../core/format/manifest.ts";
import { languageOf } from "../../core/language.ts";
import { pageKey } from "../../core/paths.ts";
import { foldersApartFromLanguage } from "../model/language-folder.ts";
import { sitePathOf } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import type { Versioning } from "./versions/types.ts";

/** A page's place among the site's languages, versions and sections. */
export interface Placement {
  group: number;
  section: string;
  variantKey: string;
}

/** Places each page, in order, and lists the groups that they fall into. */
export function placePages(
  pages: Page[],
  siteLang: string,
  versioning: Versioning,
  { posts, unlisted }: Record<"posts" | "unlisted", Map<Page, unknown>>,
): { placements: Placement[]; groups: PageGroup[] } {
  const groupNumbers = new Map<string, number>();
  const groups: PageGroup[] = [];
  const placed = pages.map((page) => {
    const version = versioning.of(page);
    const lang = languageOf(page.facts.lang ?? siteLang);
    const group = {
      lang,
      version: version?.name,
      status: version?.status,
      post: posts.has(page) || undefined,
      unlisted: unlisted.has(page) || undefined,
    } as PageGroup;
    const key = JSON.stringify(group);
    if (!groupNumbers.has(key)) groupNumbers.set(key, groups.push(group) - 1);
    const name = posix.basename(page.file);
    const folders = foldersApartFromLanguage(page, siteLang);
    const versionAt = folders.indexOf(version?.segment ?? "");
    if (versionAt >= 0) folders.splice(versionAt, 1);
    return {
      group: groupNumbers.get(key) ?? 0,
      folders,
      bare: pageKey(sitePathOf([...folders, name].join("/"))),
    };
  });
  const shared = sharedDepth(
    placed.filter(({ group }) => !groups[group]?.unlisted).map(({ folders }) => folders),
  );
  // Pages of one group are never copies of each other, even if their paths are spelt alike.
  const taken = new Set<string>();
  const placements = placed.map(({ group, folders, bare }, index) => {
    const variantKey = taken.has(`${group} ${bare}`) ? `${bare}\0${index}` : bare;
    taken.add(`${group} ${bare}`);
    return { group, variantKey, section: folders[shared] ?? "" };
  });
  return { placements, groups };
}

/** How many folders all the paths start with. */
function sharedDepth(paths: string[][]): number {
  const first = paths[0] ?? [];
  let depth = 0;
  while (depth < first.length && paths.every((path) => path[depth] === first[depth])) depth++;
  return depth;
}
