import { decodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { h } from "../element.ts";
import { markCurrent, notice, siteLink } from "./dom.ts";
import { markdownBlock } from "./highlight.ts";
import { hrefOf, type View } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** More links than this are slow to draw and no help to read; the filter finds the rest. */
const MAX_LISTED = 300;

const hrefOfPage = (path: string): string => hrefOf("pages", { path });

/** The published pages, and one of them beside its twin. */
export function pagesView(site: InspectedSite): View {
  const filter = h("input", { type: "search", placeholder: "Filter pages", "aria-label": "Filter pages" });
  const list = h("div", { class: "links" });
  const pair = h("div", { class: "panel pair" });
  const skip = h("button", { class: "unseen" }, "Skip the list");
  skip.addEventListener("click", () => pair.querySelector("h2")?.focus());
  let shown = "";

  const fillList = (): void => {
    const wanted = filter.value.trim().toLowerCase();
    const pages = site.pages.filter(({ title, path }) =>
      `${title} /${decodePath(path)}`.toLowerCase().includes(wanted),
    );
    const links = pages
      .slice(0, MAX_LISTED)
      .map(({ title, path }) =>
        h("a", { href: hrefOfPage(path) }, title, h("small", {}, `/${decodePath(path)}`)),
      );
    const more = pages.length - links.length;
    list.replaceChildren(...links);
    if (more > 0) list.append(notice(`Filter to see ${counted(more, "more page")}.`));
    if (pages.length === 0) list.append(notice("No page matches."));
    markCurrent(list, hrefOfPage(shown));
  };
  filter.addEventListener("input", fillList);
  fillList();

  const select = (path: string): void => {
    shown = path;
    markCurrent(list, hrefOfPage(path));
  };
  return {
    element: h(
      "div",
      { class: "split" },
      h("nav", { class: "side", "aria-label": "Pages" }, filter, skip, list),
      pair,
    ),
    show({ params }) {
      const page = site.pages.find(({ path }) => path === params.path) ?? site.pages[0];
      if (page) select(page.path);
      pair.replaceChildren(
        ...(page ? pairOf(site, page.path, select) : [notice("Agents can read no page of this site.")]),
      );
    },
  };
}

/** The twin follows the frame, so the page's own links can be used to move about. */
function pairOf(site: InspectedSite, path: string, onMove: (path: string) => void): HTMLElement[] {
  // The site shares this origin, so its scripts must not run.
  const frame = h("iframe", { src: site.root + path, sandbox: "allow-same-origin", title: "The page" });
  const pageNote = h("span");
  const twinNote = h("span");
  const twin = h("div", { class: "twin" });
  let latest: string | undefined;

  const follow = async (url: string): Promise<void> => {
    if (url === latest) return;
    latest = url;
    const found = await site.twinAt(url).catch(() => "failed" as const);
    if (url !== latest || !frame.isConnected) return;
    pageNote.replaceChildren(siteLink(url, decodePath(url.replace(location.origin, ""))));
    twinNote.textContent = typeof found === "object" ? counted(found.markdown.length, "character") : "";
    if (found === "failed")
      twin.replaceChildren(notice("The twin is missing or was changed. Run sitehand again."));
    else
      twin.replaceChildren(found ? markdownBlock(found.markdown) : notice("Agents cannot read this page."));
    if (typeof found === "object") onMove(found.path);
  };
  frame.addEventListener("load", () => follow(frame.contentDocument?.URL ?? ""));
  follow(frame.src);

  const card = (title: string, note: HTMLElement, body: HTMLElement): HTMLElement =>
    h("section", { class: "card" }, h("header", {}, h("h2", { tabindex: -1 }, title), note), body);
  return [card("What people see", pageNote, frame), card("What agents read", twinNote, twin)];
}
