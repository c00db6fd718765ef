import { Failure } from "../failure.ts";
import type { PageRecord, SectionRecord } from "../format/records.ts";
import { nearest } from "../nearest.ts";
import { decodePath, NOWHERE, withAnchor } from "../paths.ts";
import type { ToolContext } from "./context.ts";
import type { FoundPage } from "./find-page.ts";
import { quote } from "./input.ts";
import { offeredUrls } from "./paging.ts";

/** A whole page or one section of it, ready to hand to an agent. */
export interface PageText {
  url: string;
  text: string;
  /** The sections inside the text. */
  sections: SectionRecord[];
}

/** The text that a URL names: its fragment's section with the subsections, or else the whole twin. */
export async function readPageText({ page, fragment }: FoundPage, context: ToolContext): Promise<PageText> {
  const url = context.root + page.path;
  const section = sectionAt(page, fragment, url);
  const twin = await context.snapshot.twin(page);
  const [, anchor, , start, end] = section ?? ["", "", 0, 0, twin.length];
  return {
    url: withAnchor(url, anchor),
    text: withRootedLinks(twin, page, start, end, context),
    sections: page.sections.filter((inner) => inner[3] > start && inner[3] < end),
  };
}

export function markdownUrlOf(
  { twin }: { twin?: string | number },
  { root }: ToolContext,
): string | undefined {
  return typeof twin === "string" ? root + twin : undefined;
}

function sectionAt(page: PageRecord, fragment: string, url: string): SectionRecord | undefined {
  // As in a browser: the fragment as written, then decoded; "top" and a text fragment lead to the page itself.
  const id = fragment.replace(/:~:.*/s, "");
  for (const wanted of id ? [id, decodePath(id)] : []) {
    const section =
      page.sections.find(([, anchor]) => anchor === wanted) ??
      page.sections.find((candidate) => candidate.includes(wanted, 5));
    if (section) return section;
    if (page.ids?.includes(wanted)) return undefined;
  }
  if (id === "" || id.toLowerCase() === "top") return undefined;
  const anchors = [...new Set(page.sections.map(([, anchor]) => anchor).filter(Boolean))];
  const urls = nearest(decodePath(id), anchors, String, 3).map((anchor) => withAnchor(url, anchor));
  throw new Failure("notFound", "noSection", { anchor: quote(`#${id}`), nearest: offeredUrls(urls) || url });
}

/**
 * Part of a twin, with the site's own links rewritten to start at the origin's root. That is the shortest form
 * that means the same outside the file, and it keeps offsets the same on every origin.
 */
function withRootedLinks(
  twin: string,
  page: PageRecord,
  start: number,
  end: number,
  context: ToolContext,
): string {
  const mount = new URL(context.root, NOWHERE).pathname;
  const published = context.snapshot.manifest.site.root;
  const pageUrl = new URL(page.path, NOWHERE);
  let text = "";
  let copied = start;
  let at = 0;
  for (const gap of page.links) {
    at += gap;
    if (at < start || at >= end) continue;
    // A twin's own links all start at the published root or, if there is none, are all relative.
    const from = at + (published?.length ?? 0);
    const close = twin.indexOf(")", from);
    const link = twin.slice(from, close);
    const path = published ? link : new URL(link, pageUrl).href.slice(NOWHERE.length + 1);
    text += twin.slice(copied, at) + mount + path;
    copied = close;
  }
  return text + twin.slice(copied, end);
}
