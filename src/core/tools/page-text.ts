import { Failure } from "../failure.ts";
import { type PageRecord, type SectionRecord, withOwnAnchors } from "../format/records.ts";
import { nearest } from "../nearest.ts";
import { decodePath, folderOf, NOWHERE, withAnchor } from "../paths.ts";
import { countBelow } from "../sorted.ts";
import type { ToolContext } from "./context.ts";
import type { ReadingPlace } from "./find-in-page.ts";
import type { FoundPage } from "./find-page.ts";
import { quote } from "./input.ts";
import { offeredUrls } from "./paging.ts";

/** A whole page or a part of it, ready to hand to an agent. Offsets count in this text. */
export interface PageText {
  url: string;
  text: string;
  /** The sections that start inside the text. */
  sections: { heading: string; depth: number; start: number }[];
  /** How to read from an offset on: the URL of the nearest anchor around it, and an offset in that URL's text. */
  placeOf(offset: number): Required<ReadingPlace>;
}

/** The part of a twin that an anchor leads to. */
interface Span {
  anchor: string;
  start: number;
  end: number;
}

/** The text that a URL names: its fragment's section with the subsections, or else the whole twin. */
export async function readPageText({ page, fragment }: FoundPage, context: ToolContext): Promise<PageText> {
  const url = context.root + page.path;
  const span = spanAt(page, fragment, url);
  const { text, moved } = withRootedLinks(await context.snapshot.twin(page), page, context);
  const [start, end] = span ? [moved(span.start), moved(span.end)] : [0, text.length];
  const sections = page.sections.map(([heading, anchor, depth, from, to]) => {
    return { heading, anchor, depth, start: moved(from), end: moved(to) };
  });
  const own = new Set(withOwnAnchors(page.sections));
  const anchored = sections.filter((_, index) => own.has(page.sections[index] as SectionRecord));
  return {
    url: withAnchor(url, span?.anchor),
    text: text.slice(start, end),
    sections: sections
      .filter((section) => section.start > start && section.start < end)
      .map((section) => ({ ...section, start: section.start - start })),
    placeOf(offset) {
      const at = start + offset;
      const around = anchored.findLast((section) => section.start <= at && at < section.end);
      return { url: withAnchor(url, around?.anchor), offset: at - (around?.start ?? 0) };
    },
  };
}

export function markdownUrlOf(
  { twin, ownTwin }: { twin?: string | number; ownTwin?: string },
  { root, twinsAreLocal }: ToolContext,
): string | undefined {
  const path = ownTwin ?? twin;
  return typeof path === "string" && !twinsAreLocal ? root + path : undefined;
}

/** Gives `undefined` for the whole page, and fails if the page has no such id. */
function spanAt(page: PageRecord, fragment: string, url: string): Span | undefined {
  const spanOf = ([, anchor, , start, end]: SectionRecord): Span => ({ anchor, start, end });
  // As in a browser: the fragment as written, then decoded; "top" and a text fragment lead to the page itself.
  const id = fragment.replace(/:~:.*/s, "");
  for (const wanted of id ? [id, decodePath(id)] : []) {
    const named = page.sections.find(([, anchor]) => anchor === wanted);
    if (named) return spanOf(named);
    const around = page.sections.find((section) => section.includes(wanted, 5));
    const figure = page.figures?.find(([figureId]) => figureId === wanted);
    if (figure) return { anchor: wanted, start: figure[1], end: around?.[4] ?? Infinity };
    if (around) return spanOf(around);
    if (page.ids?.includes(wanted)) return undefined;
  }
  if (id === "" || id.toLowerCase() === "top") return undefined;
  const anchors = [...new Set(page.sections.map(([, anchor]) => anchor).filter(Boolean))];
  const urls = nearest(decodePath(id), anchors, String, 3).map((anchor) => withAnchor(url, anchor));
  throw new Failure("notFound", "noSection", { anchor: quote(`#${id}`), nearest: offeredUrls(urls) || url });
}

/**
 * A twin with the site's own links rewritten to start at the origin's root. That is the shortest form that means the
 * same outside the file, and it keeps offsets the same on every origin. `moved` gives an offset's new value.
 */
function withRootedLinks(
  twin: string,
  page: PageRecord,
  context: ToolContext,
): { text: string; moved(offset: number): number } {
  const mount = new URL(context.root, NOWHERE).pathname;
  const published = context.snapshot.manifest.site.root;
  const folder = new URL(`./${folderOf(page.path)}`, NOWHERE);
  // For each link: where it ends in the twin, and how far the text after it has moved.
  const ends: number[] = [];
  const shifts: number[] = [];
  let text = "";
  let at = 0;
  for (const gap of page.links) {
    at += gap;
    // A twin's own links all start at the published root or, if there is none, are all relative.
    const from = at + (published?.length ?? 0);
    const close = twin.indexOf(")", from);
    const link = twin.slice(from, close);
    const path = published ? link : new URL(link, folder).href.slice(NOWHERE.length + 1);
    text += twin.slice(ends.at(-1) ?? 0, at) + mount + path;
    ends.push(close);
    shifts.push(text.length - close);
  }
  return {
    text: text + twin.slice(ends.at(-1) ?? 0),
    moved: (offset) => offset + (shifts[countBelow(ends, offset) - 1] ?? 0),
  };
}
