import { posix } from "node:path";
import { isHome } from "../model/links.ts";
import type { Plan, PlannedPage } from "../model/plan.ts";
import { isNumberedVersion } from "../model/version-names.ts";
import { addToList } from "../plumbing/collections.ts";

/** Groups that hold a smaller share of the pages are a footer or a box of links, and not the site's own structure. */
const LEAST_SHARE = 1 / 4;
/** One group with a larger share names the whole menu, as "Contents" does. */
const MOST_SHARE = 0.9;

/** The pages that one page's menus link to, by the name of their group. "" has those in no group. */
type Menu = Map<string, PlannedPage[]>;

/** The group that the site's menus show each page in, by the page's file. Empty if the menus have no groups. */
export function menuGroupsOf(plan: Plan): Map<string, string> {
  const shown = shownGroups(menusOf(plan));
  // Only some pages' menus are read, and they may be folded. A page that none of them shows goes with its other
  // versions, or else with its folder.
  const versionsKeyOf = (page: PlannedPage): string => `${plan.groups[page.group]?.lang} ${page.variantKey}`;
  const ofVersions = new Map(
    [...shown].filter(([, group]) => group).map(([page, group]) => [versionsKeyOf(page), group]),
  );
  const byFolder = new Map<string, string[]>();
  for (const [{ file }, group] of shown) if (group) addToList(byFolder, posix.dirname(file), group);
  const ofFolder = new Map(
    [...byFolder].map(([folder, all]) => [folder, new Set(all).size === 1 ? all[0] : ""]),
  );
  const withItsFolder = ({ file }: PlannedPage): string | undefined => {
    let folder = posix.dirname(file);
    while (folder !== "." && !ofFolder.has(folder)) folder = posix.dirname(folder);
    return folder === "." ? undefined : ofFolder.get(folder);
  };
  const pages = plan.pages.filter(({ post }) => !post);
  const groups = new Map<string, string>();
  for (const page of pages) {
    const group =
      shown.get(page) || ofVersions.get(versionsKeyOf(page)) || (!shown.has(page) && withItsFolder(page));
    if (group) groups.set(page.file, group);
  }
  const share = groups.size / pages.filter(({ file }) => !isHome(file)).length;
  return share < LEAST_SHARE || (share > MOST_SHARE && new Set(groups.values()).size === 1)
    ? new Map()
    : groups;
}

/** The longest menu comes first, as it knows the site best. */
function menusOf({ pages, finder }: Plan): Menu[] {
  const byFile = new Map(pages.map((page) => [page.file, page]));
  return pages
    .filter(({ facts }) => facts.menuGroups)
    .sort((a, b) => b.facts.navigation.length - a.facts.navigation.length)
    .map((page) => {
      const menu: Menu = new Map();
      page.facts.navigation.map(finder.from(page)).forEach((file, index) => {
        const target = byFile.get(file ?? "");
        if (target) addToList(menu, page.facts.menuGroups?.[index] ?? "", target);
      });
      return new Map([...menu].map(([name, targets]) => [name, withoutSwitcher(name, targets)]));
    });
}

/** A switcher leads to one page in several languages or versions. A script may add all but the one that it is named for. */
function withoutSwitcher(name: string, targets: PlannedPage[]): PlannedPage[] {
  const variants = new Map<string, PlannedPage[]>();
  for (const page of new Set(targets)) addToList(variants, page.variantKey, page);
  if (variants.size === 1 && isNumberedVersion(name.split(" ").at(-1) ?? "")) return [];
  return [...variants.values()].filter(({ length }) => length === 1).flat();
}

function shownGroups(menus: Menu[]): Map<PlannedPage, string> {
  const lists = new Map<string, PlannedPage[][]>();
  for (const [name, pages] of menus.flatMap((menu) => [...menu])) addToList(lists, name, pages);
  const names = new Set([...lists].filter(([name, each]) => !name || isSteady(each)).map(([name]) => name));
  const shown = new Map<PlannedPage, string>();
  for (const [name, pages] of menus.flatMap((menu) => [...menu]).filter(([name]) => names.has(name))) {
    for (const page of pages) if (!shown.get(page)) shown.set(page, name);
  }
  return shown;
}

/** A group has the same pages wherever it is shown. "Next topic" and "You are here" have others on each page. */
function isSteady(lists: PlannedPage[][]): boolean {
  const keys = lists
    .map((pages) => new Set(pages.filter(({ file }) => !isHome(file)).map(({ variantKey }) => variantKey)))
    .filter(({ size }) => size > 0);
  const pairs = keys.flatMap((one, index) =>
    keys.slice(0, index).map((other) => [...one].some((key) => other.has(key))),
  );
  return 2 * pairs.filter(Boolean).length >= pairs.length;
}
