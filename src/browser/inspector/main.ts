/** The inspector: a site's tools, pages and twins as agents get them. */
import { Failure, messageOf } from "../../core/failure.ts";
import { h } from "../element.ts";
import { markCurrent, notice, siteLink } from "./dom.ts";
import { leftOutView } from "./left-out-view.ts";
import { pagesView } from "./pages-view.ts";
import { currentRoute, hrefOf } from "./route.ts";
import { type InspectedSite, inspectSite } from "./site.ts";
import { toolsView } from "./tools-view.ts";

function start(site: InspectedSite): void {
  const tabs = [
    { name: "tools", label: "Tools", count: site.tools.length, view: toolsView(site) },
    { name: "pages", label: "Pages", count: site.pages.length, view: pagesView(site) },
    { name: "left-out", label: "Left out", view: leftOutView(site) },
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
  document.title = `${site.title} · sitehand inspector`;
  document.body.append(
    h("header", { class: "top" }, brand, h("h1", {}, siteLink(site.root, site.title)), nav),
    main,
  );

  const show = (): void => {
    const route = currentRoute();
    const { name, view } = tabs.find((tab) => tab.name === route.view) ?? tabs[0];
    const focused = document.activeElement;
    markCurrent(nav, hrefOf(name));
    if (main.firstChild !== view.element) main.replaceChildren(view.element);
    view.show(route);
    // The link that led here may be gone, and the keyboard must not be sent back to the top.
    if (!focused?.isConnected) main.querySelector("h2")?.focus();
  };
  addEventListener("hashchange", show);
  show();
}

try {
  const { base }: { base: string } = await (await fetch("site.json")).json();
  start(await inspectSite(location.origin + base));
} catch (error) {
  const reason = error instanceof Failure ? `${error.values.file} cannot be used` : messageOf(error);
  document.body.append(
    notice(`The site's build could not be read (${reason}). Run sitehand on it, and reload.`),
  );
}
