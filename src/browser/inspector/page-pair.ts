/** A page in a frame, beside its twin. */
import { decodePath } from "../../core/paths.ts";
import { counted } from "../../core/text.ts";
import { type Child, h } from "../element.ts";
import { notice, siteLink } from "./dom.ts";
import { markdownBlock } from "./highlight.ts";
import { hrefOf } from "./route.ts";
import type { InspectedSite } from "./site.ts";

/** `path` is a site path, and may have an anchor. */
export const hrefOfPage = (path: string): string => hrefOf("pages", { path });

/** `onFound` gets the path by which the list knows the page, or `undefined` if it is not in the list. */
export function pagePair(
  site: InspectedSite,
  path: string,
  onFound: (path: string | undefined) => void,
): HTMLElement[] {
  // The site shares this origin, so its scripts must not run. Tab passes the frame by, as it may hold hundreds of links.
  const frame = h("iframe", {
    src: site.root + path,
    sandbox: "allow-same-origin",
    title: "The page",
    tabindex: -1,
  });
  const enter = h("button", { class: "unseen" }, "Go into the page");
  enter.addEventListener("click", () => frame.contentWindow?.focus());
  const pageNote = h("span");
  const twinNote = h("span");
  const twin = h("div", { class: "twin" });
  let shown = "";

  const showTwin = async (url: string): Promise<void> => {
    shown = url;
    const found = await site.twinAt(url).catch(() => "failed" as const);
    if (url !== shown || !frame.isConnected) return;
    pageNote.replaceChildren(siteLink(url, decodePath(url.replace(location.origin, ""))));
    if (typeof found !== "object") {
      const missing = "Agents cannot read this page: it was left out, or does not exist.";
      twinNote.textContent = "";
      twin.replaceChildren(
        notice(found ? "The twin is missing or was changed. Run sitehand again." : missing),
      );
      return onFound(undefined);
    }
    const block = markdownBlock(found.markdown, found.offset);
    twinNote.textContent = counted(found.markdown.length, "character");
    twin.replaceChildren(block);
    block.scrollTop = block.querySelector<HTMLElement>(".here")?.offsetTop ?? 0;
    onFound(found.path);
  };

  /** The frame has moved without a link of ours: to an anchor, or by a redirect. */
  const followFrame = (): void => {
    const url = frame.contentDocument?.URL ?? "";
    if (url === shown) return;
    if (url.startsWith(site.root)) history.replaceState(null, "", hrefOfPage(url.slice(site.root.length)));
    if (url) showTwin(url);
    else twin.replaceChildren(notice("This page leads away from the site."));
  };
  frame.addEventListener("load", () => {
    frame.contentDocument?.addEventListener("click", (event) => followLink(event, site.root));
    frame.contentWindow?.addEventListener("hashchange", followFrame);
    followFrame();
  });
  showTwin(frame.src);

  const card = (title: string, notes: Child[], body: HTMLElement): HTMLElement =>
    h("section", { class: "card" }, h("header", {}, h("h2", { tabindex: -1 }, title), notes), body);
  return [card("What people see", [enter, pageNote], frame), card("What agents read", [twinNote], twin)];
}

/** A link to another of the site's pages changes the inspector's address. One that leaves the site opens a tab. */
function followLink(event: MouseEvent, root: string): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>("a[href], area[href]");
  if (!link || !/^https?:$/.test(link.protocol) || event.ctrlKey || event.metaKey) return;
  const withoutAnchor = (url: string): string => url.replace(/#.*/s, "");
  event.preventDefault();
  if (!link.href.startsWith(root)) return void open(link.href, "_blank", "noopener,noreferrer");
  const href = hrefOfPage(link.href.slice(root.length));
  if (!link.hash || withoutAnchor(link.href) !== withoutAnchor(link.ownerDocument.URL)) location.hash = href;
  else {
    // The step for Back is the inspector's own. One of the frame's would do nothing once the frame is replaced.
    if (href !== location.hash) history.pushState(null, "", href);
    link.ownerDocument.location.replace(link.href);
  }
}
