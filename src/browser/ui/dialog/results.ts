/** The list of results: a group for each page, and an option for each of its sections. */

import type { Suggestions } from "../../../core/tools/suggest.ts";
import { type Child, h } from "../../element.ts";
import { icon } from "./icon.ts";

export type Hit = Suggestions["results"][number];

const PAGE_ICON = "M5 2.5h6l4 4v11H5zM11 2.5v4h4";
const SECTION_ICON = "M8.5 4l-2 12M13.5 4l-2 12M4.5 8h12M3.5 12h12";
const RECENT_ICON = "M10 3a7 7 0 1 0 .01 0M10 6v4l2.5 2";
const ENTER_ICON = "M16 5v4a3 3 0 0 1-3 3H4M7.5 8.5L4 12l3.5 3.5";

interface ListSettings {
  pageLang: string;
  /** What the top of a page is called, where the page's title already stands above it. */
  topName: string;
  /** It is told when a result is opened, or may be from the browser's menu. `isHere` is false for another tab. */
  onOpen(hit: Hit, isHere: boolean): void;
}

/** Pages stand in the order of their best hits. */
export function groupsOf(hits: Hit[], { pageLang, topName, onOpen }: ListSettings): HTMLElement[] {
  const pages = [...new Set(hits.map(({ page }) => page))];
  return pages.map((page) => {
    const own = hits.filter((hit) => hit.page === page);
    const [best] = own as [Hit];
    const { title, marks, version, lang } = best;
    const tags = [version, lang !== pageLang && lang && languageName(lang)].map(
      (tag) => tag && h("span", { class: "tag" }, tag),
    );
    // A hit at the top of a page shows the page's title itself.
    const isLed = isTop(best);
    return h(
      "div",
      { role: "group", "aria-label": [title, version].join(" ").trim(), lang },
      !isLed &&
        h(
          "div",
          { class: "page", "aria-hidden": "true" },
          icon(PAGE_ICON),
          line("name", title, marks.title),
          tags,
        ),
      own.map((hit) => {
        const isLead = isLed && hit === best;
        const heading = isLead
          ? [line("name", title, marks.title), ...tags]
          : [isTop(hit) ? line("name", topName, []) : line("name", hit.heading, hit.marks.heading)];
        const option = optionOf(hit, `hit-${hits.indexOf(hit)}`, heading, isLead);
        option.addEventListener("click", ({ ctrlKey, metaKey, shiftKey }) =>
          onOpen(hit, !ctrlKey && !metaKey && !shiftKey),
        );
        for (const type of ["auxclick", "contextmenu"])
          option.addEventListener(type, () => onOpen(hit, false));
        return option;
      }),
    );
  });
}

/** The recent searches, as options that search again. */
export function recentGroupOf(
  queries: string[],
  name: string,
  onChoose: (query: string) => void,
): HTMLElement {
  const options = queries.map((query, at) => {
    const option = h(
      "a",
      { id: `recent-${at}`, role: "option", "aria-selected": "false", class: "lead" },
      icon(RECENT_ICON),
      line("name", query, []),
      icon(ENTER_ICON),
    );
    option.addEventListener("click", () => onChoose(query));
    return option;
  });
  return h(
    "div",
    { role: "group", "aria-label": name },
    h("div", { class: "page excerpt", "aria-hidden": "true" }, name),
    options,
  );
}

/** A language's name in that language. */
export function languageName(tag: string): string {
  try {
    return new Intl.DisplayNames([tag], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}

function isTop({ heading, title }: Hit): boolean {
  return heading === title;
}

/** A lead also stands for its page. */
function optionOf({ url, excerpt, marks }: Hit, id: string, heading: Child[], isLead: boolean): HTMLElement {
  return h(
    "a",
    { id, role: "option", href: url, tabindex: -1, "aria-selected": "false", class: isLead && "lead" },
    icon(isLead ? PAGE_ICON : SECTION_ICON),
    h("div", {}, h("div", { class: "heading" }, heading), excerpt && line("excerpt", excerpt, marks.excerpt)),
    icon(ENTER_ICON),
  );
}

/** A site's text, with its matches marked. It may run in another direction than the page. */
function line(kind: string, text: string, marks: [start: number, end: number][]): HTMLElement {
  const parts: Child[] = [];
  let done = 0;
  for (const [start, end] of marks) {
    parts.push(text.slice(done, start), h("mark", {}, text.slice(start, end)));
    done = end;
  }
  return h("div", { class: kind }, h("bdi", {}, parts, text.slice(done)));
}
