import { compareText } from "../../../core/text.ts";
import { sharedTitlePart } from "../../model/site-name.ts";
import type { Template } from "../../model/template.ts";
import { closingLinks } from "./closing-links.ts";
import { Frame } from "./frame.ts";
import { asTop, type Piece } from "./pieces.ts";
import { allParts, FEWEST_PAGES, onMost, repeatedTexts, textsOf, withoutCopies } from "./sample.ts";
import { leavesOf, type PageSurvey, type SurveyedPart } from "./survey.ts";

/** Learns a site's template from a sample of its pages. The result does not depend on their order. */
export function learnTemplate(sample: PageSurvey[]): Template {
  const pages = withoutCopies(sample);
  const repeatsIn = repeatedTexts(pages);
  const frames = pages.map((page) => {
    const repeats = repeatsIn(page);
    const outermost = new Frame(page, repeats).find();
    return { page, repeats, outermost, all: new Set(allParts(outermost)) };
  });

  const elsewhere = new Set(
    frames.flatMap(({ page, all }) =>
      allParts(page.parts).flatMap((part) => (all.has(part) ? [] : part.place)),
    ),
  );
  const labels = labelPlaces(frames);
  const outer = onMost(frames.map(({ outermost }) => outermost.map(({ place }) => place))).filter(
    (place) => !labels.has(place),
  );
  // The parts inside are for a page that has something of its own beside them.
  const places = onMost(frames.map(({ all }) => [...all].map(({ place }) => place))).filter(
    (place) => outer.includes(place) || !elsewhere.has(place),
  );
  const wholePlaces = outer.filter((place) => !place.startsWith("body >") && !elsewhere.has(place));
  const texts = frames.flatMap(({ all, repeats }) =>
    textsOf(leavesOf([...all].filter(({ place }) => places.includes(place)))).filter(repeats),
  );
  const closing = frames.map(({ page, all }) => {
    const piecesIn = (part: SurveyedPart): Piece[] =>
      leavesOf([part]).flatMap((leaf) => (all.has(leaf) ? [] : leaf.pieces));
    return page.isChosen ? undefined : closingLinks(page.parts, piecesIn)?.place;
  });
  const titles = pages.map(({ title }) => [title]);
  const [sharedTitle] = onMost(pages.map(({ documentTitle }) => [documentTitle]));
  return {
    places,
    wholePlaces,
    pagerPlace: onMost(closing.map((place) => (place ? [place] : [])))[0],
    texts: [...new Set(texts)].sort(compareText),
    falseTitle: sharedTitle === undefined ? onMost(titles).find(Boolean) : undefined,
    siteName:
      pages.length < FEWEST_PAGES ? undefined : sharedTitle || sharedTitlePart(pages.map(withShownTitle)),
  };
}

/**
 * The places of a small heading or line above the title that says what kind of page it is. "Method" may be on most pages,
 * but others say "Class" there.
 */
function labelPlaces(frames: { page: PageSurvey; repeats: (text: string) => boolean }[]): Set<string> {
  const labels = frames.flatMap(({ page, repeats }) => {
    const leaves = leavesOf(page.parts);
    const { place, pieces } = leaves[leaves.findIndex(({ pieces }) => pieces[0]?.[0] === "h1") - 1] ?? {};
    const [kind, text = ""] = pieces?.length === 1 ? (pieces[0] ?? []) : [];
    return place && (kind === "heading" || kind === "prose")
      ? [{ place, lang: page.lang, isOwn: !repeats(text) }]
      : [];
  });
  const varied = labels.filter(
    ({ place, lang, isOwn }) =>
      isOwn && labels.some((other) => !other.isOwn && other.place === place && other.lang === lang),
  );
  return new Set(varied.map(({ place }) => place));
}

/** A title that the page does not show was taken from `<title>`, and may still hold the site's name. */
function withShownTitle(page: PageSurvey): PageSurvey {
  const isShown =
    !page.documentTitle.startsWith(page.title) ||
    textsOf(leavesOf(page.parts)).some((text) => text === page.title || text === asTop(page.title));
  return isShown ? page : { ...page, title: "" };
}
