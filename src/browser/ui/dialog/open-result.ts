/** What the page that a result opens needs to know, and the way there when that is the open page. */
import { type Landing, noteLanding } from "../landing/notes.ts";
import { type OpenPage, routeOf } from "../shared/open-page.ts";
import { load } from "../shared/scripts.ts";
import type * as PageWork from "../work/page-work.ts";
import type { Hit } from "./results.ts";

/** For this many frames after Back, a router may still scroll the page. */
const ROUTER_FRAMES = 30;

/** A name such as `max_size` stays whole, so that its parts are not marked all over the page. */
const WORD = /[\p{L}\p{M}\p{N}]+(?:[_-][\p{L}\p{M}\p{N}]+)*/gu;

export function noteHit(hit: Hit): void {
  noteLanding(landingOf(hit));
}

/** No page is loaded for a link within this one, so the match is shown from here. */
export function followInPage({ url }: Hit, page: OpenPage): void {
  const target = new URL(url);
  if (!target.hash || routeOf(target) !== routeOf() || target.search !== location.search) return;
  keepPlaceForBack();
  // The browser follows the link once this click has been handled.
  setTimeout(() =>
    load<typeof PageWork>("ui-page", page)
      .then(({ land }) => land())
      .catch(() => {}),
  );
}

function landingOf(hit: Hit): Landing {
  const marked = (["title", "heading", "excerpt"] as const).flatMap((part) =>
    hit.marks[part].map((range) => hit[part].slice(...range)),
  );
  return {
    url: hit.url,
    entry: hit.entry && hit.heading,
    words: [...new Set(marked.join(" ").match(WORD))],
    excerpt: hit.marks.excerpt.length > 0 ? hit.excerpt : undefined,
  };
}

/** A router that did not make a step in the history answers Back by going to the top of the page. */
function keepPlaceForBack(): void {
  const [{ href }, top] = [location, scrollY];
  const restore = async (): Promise<void> => {
    if (location.href !== href) return;
    removeEventListener("popstate", restore);
    for (let frame = 0; frame < ROUTER_FRAMES; frame++) {
      await new Promise(requestAnimationFrame);
      if (Math.abs(scrollY - top) > innerHeight / 2) scrollTo({ top, behavior: "instant" });
    }
  };
  // Following the link sends a `popstate` too.
  setTimeout(() => location.href !== href && addEventListener("popstate", restore));
}
