import { posix } from "node:path";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { addToList } from "../plumbing/collections.ts";

/** Groups that hold a smaller share of the pages are a footer or a box of links, and not the site's own structure. */
const LEAST_SHARE = 1 / 4;

/** The group that the site's menus show each page in, by the page's file. Empty if the menus have no groups. */
export function menuGroupsOf({ pages, finder }: Plan): Map<string, string> {
  const plain = pages.filter(({ post }) => !post);
  const shown = new Map<string, string>();
  const ungrouped = new Set<string>();
  // The longest menu knows the site best.
  for (const page of pages
    .filter(({ facts }) => facts.menuGroups)
    .sort((a, b) => b.facts.navigation.length - a.facts.navigation.length)) {
    const fileAt = finder.from(page);
    page.facts.navigation.forEach((href, index) => {
      const file = fileAt(href);
      const group = page.facts.menuGroups?.[index];
      if (file === undefined) return;
      if (!group) ungrouped.add(file);
      else if (!shown.has(file)) shown.set(file, group);
    });
  }
  // Only some pages' menus are read, and they may be folded. A page that none of them shows goes with its folder.
  const byFolder = new Map<string, string[]>();
  for (const [file, group] of shown) addToList(byFolder, posix.dirname(file), group);
  const ofFolder = new Map(
    [...byFolder].map(([folder, groups]) => [folder, new Set(groups).size === 1 ? groups[0] : ""]),
  );
  const groupOf = ({ file }: PlannedPage): string | undefined => {
    if (shown.has(file) || ungrouped.has(file)) return shown.get(file);
    let folder = posix.dirname(file);
    while (folder !== "." && !ofFolder.has(folder)) folder = posix.dirname(folder);
    return folder === "." ? undefined : ofFolder.get(folder);
  };
  const groups = new Map<string, string>();
  for (const page of plain) {
    const group = groupOf(page);
    if (group) groups.set(page.file, group);
  }
  return groups.size >= LEAST_SHARE * plain.length ? groups : new Map();
}
