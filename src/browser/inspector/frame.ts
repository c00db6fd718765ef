/** The inspector's top bar, and the view below it that the address names. */
import { h } from "../element.ts";
import { markCurrent, notice, siteLink } from "./dom.ts";
import { pagesView } from "./pages-view.ts";
import { leftOutView, warningsView } from "./report-views.ts";
import { currentRoute, hrefOf } from "./route.ts";
import type { InspectedSite } from "./site.ts";
import { toolsView } from "./tools-view.ts";

export interface PageFrame {
  elements: HTMLElement[];
  /** Shows what the address names now. */
  show(): void;
}

export function frameOf(site: InspectedSite): PageFrame {
  const tabs = [
    { name: "tools", label: "Tools", count: site.tools.length, view: toolsView(site) },
    { name: "pages", label: "Pages", count: site.pages.length, view: pagesView(site) },
    { name: "left-out", label: "Left out", view: leftOutView() },
    { name: "warnings", label: "Warnings", view: warningsView(site) },
  ] as const;
  const links = tabs.map((tab) =>
    h(
      "a",
      { href: hrefOf(tab.name) },
      tab.label,
      "count" in tab && h("span", { class: "count" }, tab.count.toLocaleString("en")),
    ),
  );
  const nav = h("nav", { class: "tabs", "aria-label": "Views" }, links);
  const main = h("main");
  const brand = h("span", { class: "brand" }, h("img", { src: "icon.svg", alt: "" }), "sitehand");
  return {
    elements: [h("header", { class: "top" }, brand, h("h1", {}, siteLink(site.root, site.title)), nav), main],
    show() {
      const route = currentRoute();
      const tab = tabs.find(({ name }) => name === (route.view || "tools"));
      const focused = document.activeElement;
      markCurrent(nav, hrefOf(tab?.name ?? ""));
      const element = tab?.view.element ?? notice(`The inspector has no view named "${route.view}".`);
      if (main.firstChild !== element) main.replaceChildren(element);
      const shown = tab?.view.show(route);
      document.title = [shown, tab?.label, site.title, "sitehand inspector"].filter(Boolean).join(" · ");
      // The link that led here may be gone, and the keyboard must not be sent back to the top.
      if (!focused?.isConnected) main.querySelector("h2")?.focus();
    },
  };
}
