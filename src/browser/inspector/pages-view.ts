import { decodePath, pageKey } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { h } from "../element.ts";
import { markCurrent, notice } from "./dom.ts";
import { filterPages } from "./page-filter.ts";
import { pagePair } from "./page-pair.ts";
import { hrefOfPage, type View } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** More links than this are slow to draw and no help to read; the filter finds the rest. */
const MAX_LISTED = 300;

/** The published pages, and one of them beside its twin. */
export function pagesView(site: InspectedSite): View {
  const filter = h("input", {
    id: "filter",
    type: "search",
    placeholder: "Filter pages",
    "aria-label": "Filter pages",
  });
  const list = h("div", { class: "links" });
  const pair = h("div", { class: "panel pair" });
  const skip = h("button", { class: "unseen" }, "Skip the list");
  const leaveList = (): void => pair.querySelector("h2")?.focus();
  skip.addEventListener("click", leaveList);
  let current = "";

  const fillList = (): void => {
    const pages = filterPages(site, filter.value);
    const links = pages
      .slice(0, MAX_LISTED)
      .map(({ title, path }) =>
        h("a", { href: hrefOfPage(path) }, title, h("small", {}, `/${decodePath(path)}`)),
      );
    const more = pages.length - links.length;
    list.replaceChildren(...links);
    if (more > 0) list.append(notice(`Filter to see ${counted(more, "more page")}.`));
    if (pages.length === 0) list.append(notice("No page matches."));
    markCurrent(list, current);
  };
  filter.addEventListener("input", fillList);
  fillList();

  const titleAt = (path: string): string | undefined =>
    site.pages.find((page) => pageKey(page.path) === pageKey(path.replace(/#[^/].*/s, "")))?.title;
  const select = (path: string | undefined): void => {
    current = path === undefined ? "" : hrefOfPage(path);
    markCurrent(list, current);
    list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  };
  return {
    element: h(
      "div",
      { class: "split" },
      h("nav", { class: "side pages", "aria-label": "Pages" }, filter, skip, list),
      pair,
    ),
    show({ params }) {
      const path = params.path ?? site.pages[0]?.path;
      pair.replaceChildren(
        ...(path === undefined
          ? [notice("Agents can read no page of this site.")]
          : pagePair(site, path, select)),
      );
      if (list.contains(document.activeElement)) leaveList();
      return path === undefined ? undefined : (titleAt(path) ?? `/${decodePath(path)}`);
    },
  };
}
