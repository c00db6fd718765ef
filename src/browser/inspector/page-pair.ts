/** A page in a frame, beside its twin. */
import { decodePath, pageKey } from "../../core/paths.ts";
import { h } from "../element.ts";
import { notice, paneCard, siteLink } from "./dom.ts";
import { keepScroll } from "./keep-scroll.ts";
import { hrefOfPage } from "./route.ts";
import type { InspectedSite } from "./site.ts";
import { twinPane } from "./twin-pane.ts";

/** `onFound` gets the path by which the list knows the page, or `undefined` if it is not in the list. */
export function pagePair(
  site: InspectedSite,
  path: string,
  onFound: (path: string | undefined) => void,
): HTMLElement[] {
  // The site shares this origin, so its scripts must not run. Tab passes the frame by, as it may hold hundreds of links.
  const frame = h("iframe", { sandbox: "allow-same-origin", title: "The page", tabindex: -1 });
  const enter = h("button", { class: "unseen" }, "Go into the page. Esc leaves it");
  enter.addEventListener("click", () => frame.contentWindow?.focus());
  const pageNote = h("span");
  const twin = twinPane(site);
  let shown = "";

  const showTwin = async (url: string): Promise<void> => {
    shown = url;
    pageNote.replaceChildren(siteLink(url, decodePath(url.replace(location.origin, ""))));
    const found = await twin.show(url);
    if (url !== shown || !twin.card.isConnected) return;
    onFound(found);
    // A stub's redirect does not run in the frame, so it is followed from here.
    const isStub = found !== undefined && keyOf(found) !== keyOf(url.slice(site.root.length));
    if (isStub) location.replace(hrefOfPage(found + new URL(url).hash));
  };

  /** The frame has moved without a link of ours: to an anchor, or by a host's redirect. */
  const followFrame = (): void => {
    const url = frame.contentDocument?.URL ?? "";
    if (url === shown || !url.startsWith(site.root)) return;
    history.replaceState(null, "", hrefOfPage(url.slice(site.root.length)));
    showTwin(url);
  };
  frame.addEventListener("load", () => {
    const page = frame.contentDocument;
    if (!page?.scrollingElement || page.URL === "about:blank") return;
    page.addEventListener("click", (event) => followLink(event, site));
    page.addEventListener("keydown", ({ key }) => key === "Escape" && twin.card.querySelector("h2")?.focus());
    page.defaultView?.addEventListener("hashchange", followFrame);
    followFrame();
    keepScroll("page", page.scrollingElement);
  });
  fill(frame, site.root + path);
  showTwin(new URL(site.root + path).href);
  return [paneCard("What people see", [enter, pageNote], frame), twin.card];
}

function keyOf(path: string): string {
  return pageKey(path.replace(/\?.*|#(?!\/).*/s, ""));
}

/** A frame without scripts shows no PDF or the like, so such a file gets a link in its place. */
async function fill(frame: HTMLIFrameElement, url: string): Promise<void> {
  const response = await fetch(url, { method: "HEAD" }).catch(() => undefined);
  const type = response?.headers.get("Content-Type")?.replace(/;.*/, "") ?? "";
  if (!response) frame.replaceWith(notice("The preview server does not answer."));
  else if (/html|^text\/plain|^image\//.test(type)) frame.src = url;
  else
    frame.replaceWith(
      h(
        "p",
        { class: "notice" },
        `This file is no HTML page (${type}). `,
        siteLink(url, "Open it in a tab."),
      ),
    );
}

/** A link to another of the site's pages changes the inspector's address. One that leaves the site opens a tab. */
function followLink(event: MouseEvent, { root, publicRoot }: InspectedSite): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href], area[href]");
  if (!link || !/^https?:$/.test(link.protocol) || event.ctrlKey || event.metaKey) return;
  const withoutAnchor = (url: string): string => url.replace(/#.*/s, "");
  event.preventDefault();
  // A link to where the site is published means this site too.
  const base = [root, publicRoot].find((each) => each && `${withoutAnchor(link.href)}/`.startsWith(each));
  if (!base) return void open(link.href, "_blank", "noopener,noreferrer");
  const path = link.href.slice(base.length - 1).replace(/^\//, "");
  const href = hrefOfPage(path);
  if (!link.hash || withoutAnchor(root + path) !== withoutAnchor(link.ownerDocument.URL))
    location.hash = href;
  else {
    // The step for Back is the inspector's own. One of the frame's would do nothing once the frame is replaced.
    if (href !== location.hash) history.pushState(null, "", href);
    link.ownerDocument.location.replace(root + path);
  }
}
