import type { PageFacts } from "../../model/page.ts";
import type { Document } from "../html/document.ts";
import { isLink } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { findOutermost, hasWord } from "../html/walk.ts";
import { idHas, traitsOf } from "../themes/traits.ts";
import { groupsIn } from "./menu-groups.ts";

type MenuFacts = Pick<PageFacts, "navigation" | "menuGroups">;

/** The `href` of the following page in reading order. */
export function nextPage(document: Document): string | undefined {
  const isNext = (node: Node): boolean =>
    hasWord(node.attribute("rel"), "next") || node.attribute("accesskey") === "n" || node.traits.next;
  return (
    (document.named("link").find(isNext) ?? document.named("a").find(isNext))?.attribute("href")?.trim() ||
    undefined
  );
}

/** Every link in the page's menus and sidebars, in order. Pagers and trails show no order, and are left out. */
export function readMenus({ body }: Document, documentTitle: string): MenuFacts {
  const showsOrder = (menu: Node): boolean =>
    [menu.traits, traitsOf(menu.attribute("aria-label") ?? "")].every(
      (each) => !each.pager && !each.breadcrumb,
    );
  const menus = findOutermost(body, isMenu).filter(showsOrder);
  return linksOfMenus(menus, documentTitle);
}

export function linksOfMenus(menus: Node[], documentTitle: string): MenuFacts {
  const links = menus
    .flatMap((menu) => {
      const groups = groupsIn(menu, documentTitle);
      return findOutermost(menu, isLink).map((link) => ({
        href: link.attribute("href")?.trim() ?? "",
        group: groups.get(link) ?? "",
      }));
    })
    .filter(({ href }) => href);
  const menuGroups = links.some(({ group }) => group) ? links.map(({ group }) => group) : undefined;
  return { navigation: links.map(({ href }) => href), menuGroups };
}

function isMenu(node: Node): boolean {
  if (node.name === "nav" || node.attribute("role") === "navigation") return true;
  const isNamed = node.is(BLOCK) && (node.traits.menu || idHas(node.id, "menu"));
  return (isNamed || node.name === "aside") && findOutermost(node, isContent).length === 0;
}

function isContent(node: Node): boolean {
  return node.name === "main" || node.name === "article" || node.attribute("role") === "main";
}
