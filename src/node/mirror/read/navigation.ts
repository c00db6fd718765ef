/** What a page shows of the site around it. */
import { addToList, closest, type Node } from "../../../pipeline/entry.ts";
import { foldersOf, isUnder, placeOf, resolveLink } from "../model/scope.ts";
import { looksLikePage } from "./addresses.ts";
import { baseOf, parseOrSkip, targetsOf } from "./page-links.ts";

const NAMED_AS_MENU = /(?:^|[\s_-])(?:nav|navigation|menu|sidebar|sidenav|toc)(?:$|[\s_-])/i;

export interface Navigation {
  /** The other pages of its origin that it links to. */
  links: string[];
  /** Those of them that are in the menu of the docs. */
  menu: string[];
  /** The highest folder that its relative style sheets climb to. Generators write those from the root of what they build. */
  builtIn?: string;
}

export function navigationOf(page: Buffer, url: string): Navigation {
  const document = parseOrSkip(page);
  if (!document) return { links: [], menu: [] };
  const base = baseOf(document, url);
  const folders = foldersOf(url);
  const root = folders.at(-1) as string;
  const pagesOf = (anchors: Node[]): string[] =>
    targetsOf(anchors, base).filter(
      (link) =>
        link.startsWith(root) && link !== root && looksLikePage(link) === "yes" && !isSamePage(link, url),
    );
  const anchors = document.named("a").filter((anchor) => !anchor.attribute("hreflang"));
  const byMenu = new Map<Node, Node[]>();
  for (const anchor of anchors) {
    const menu = menuAround(anchor);
    if (menu) addToList(byMenu, menu, anchor);
  }
  // Of several menus, that of the docs has the most links near the page.
  const nearness = (links: string[]): number =>
    links.reduce((sum, link) => sum + folders.filter((folder) => isUnder(link, folder)).length ** 2, 0);
  const [menu = []] = [...byMenu.values()].map(pagesOf).sort((a, b) => nearness(b) - nearness(a));
  const climbs = document
    .named("link")
    .filter((link) => /stylesheet/i.test(link.attribute("rel") ?? ""))
    .flatMap((link) => /^(?:\.\/)?((?:\.\.\/)+)/.exec(link.attribute("href") ?? "")?.[1] ?? []);
  const highest = climbs.sort().at(-1);
  return { links: pagesOf(anchors), menu, builtIn: highest && resolveLink(highest, base) };
}

/** The outermost menu that a link is in. The header and the footer are the whole site's, not the docs'. */
function menuAround(anchor: Node): Node | undefined {
  if (closest(anchor, ({ name }) => name === "header" || name === "footer")) return undefined;
  let menu: Node | undefined;
  let named: Node | undefined;
  for (let node = anchor.parent; node && node.name !== "body"; node = node.parent) {
    if (node.name === "nav" || node.name === "aside" || node.attribute("role") === "navigation") menu = node;
    else if (NAMED_AS_MENU.test(`${node.className} ${node.id}`)) named = node;
  }
  return menu ?? named;
}

/** The page itself, also in another version or language. */
function isSamePage(link: string, url: string): boolean {
  const [a, b] = [link, url].map((each) => placeOf(each).split("/")) as [string[], string[]];
  return (
    a.length === b.length && a.at(-1) === b.at(-1) && a.filter((name, index) => name !== b[index]).length <= 1
  );
}
