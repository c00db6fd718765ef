/** Reads what was drawn as a page, which takes after the HTML page that shows it. */
import type { ExtractedPage, PageBody, PageFacts, ReadPage, Section } from "../../model/page.ts";
import type { DrawnPage } from "./viewer/types.ts";

/** The titles that the viewers' sample pages come with. */
const STOCK_TITLE = /^(?:Swagger UI|Redoc|Scalar(?: API Reference)?|Document|)$/i;

/** The page that holds the viewer. It has a `body` if the drawn page follows its text. */
export interface Holder {
  file: string;
  facts: PageFacts;
  body?: PageBody;
}

export function withHolder({ facts, body }: ExtractedPage, drawn: DrawnPage, holder?: Holder): ReadPage {
  const { file, path: address, lang, siteName, followsOwnText } = drawn;
  const own = holder?.facts;
  const common = {
    role: "content",
    isMountPoint: undefined,
    byProduct: undefined,
    summary: (followsOwnText && own?.summary) || (drawn.summary ?? facts.summary),
    siteName: own?.siteName ?? siteName,
    lang: lang ?? own?.lang,
    marks: marksOf(drawn, holder),
    draft: Boolean(drawn.draft || own?.draft || (holder?.file !== file && facts.draft)),
    noindex: Boolean(drawn.noindex || own?.noindex || (holder?.file !== file && facts.noindex)),
  } as const;
  if (holder?.file !== drawn.file) {
    const { searchable = false, version } = own ?? {};
    return { file, address, facts: { ...facts, ...common, searchable, version }, body };
  }
  const isNamed = !STOCK_TITLE.test(holder.facts.title);
  const merged: PageFacts = {
    ...holder.facts,
    ...common,
    // The page of a viewer with routes stands for all of them, so its title is the site's.
    title: isNamed && address === undefined ? holder.facts.title : facts.title,
    documentTitle: STOCK_TITLE.test(holder.facts.documentTitle)
      ? facts.documentTitle
      : holder.facts.documentTitle,
    hasText: facts.hasText,
    contentMissed: false,
    ...(address !== undefined && {
      baseHref: undefined,
      navigation: facts.navigation,
      menuGroups: facts.menuGroups,
    }),
  };
  return {
    file,
    address,
    facts: merged,
    body: followsOwnText && holder.body ? joined(holder.body, body) : body,
  };
}

/** A viewer's filters hold for every page that it shows. Its metadata describes its own page alone. */
function marksOf({ file, filters = [] }: DrawnPage, holder: Holder | undefined): PageFacts["marks"] {
  const own = holder?.facts.marks;
  if (!own && filters.length === 0) return undefined;
  return { ...(holder?.file === file && own), filters: [...(own?.filters ?? []), ...filters] };
}

/** The second body's lead goes on with the first one's, and its sections follow. */
function joined(first: PageBody, second: PageBody): PageBody {
  const [lead, ...sections] = first.sections as [Section, ...Section[]];
  const [secondLead, ...later] = second.sections as [Section, ...Section[]];
  const markdown = [first.markdown, second.markdown].filter(Boolean).join("\n\n");
  const shift = markdown.length - second.markdown.length;
  const placeOf = (index: number): number => (index > 0 ? index + sections.length : index);
  const text = [lead.text, secondLead.text].filter(Boolean).join("\n\n");
  return {
    figures: [...first.figures, ...second.figures.map(({ id, start }) => ({ id, start: start + shift }))],
    markdown,
    links: [...first.links, ...second.links.map((link) => ({ ...link, section: placeOf(link.section) }))],
    sections: [
      { ...lead, text, end: markdown.length },
      ...sections,
      ...later.map((each) => ({
        ...each,
        parent: placeOf(each.parent),
        start: each.start + shift,
        end: each.end + shift,
      })),
    ],
  };
}
