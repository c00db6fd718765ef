/** What the pages of a sample have in common. */
import { compareText } from "../../../core/text.ts";
import { addToList, byFrequency } from "../../plumbing/collections.ts";
import { leavesOf, type PageSurvey, type SurveyedPart } from "./survey.ts";

/** Two pages may share anything by chance. */
export const FEWEST_PAGES = 3;

/** The same page at several addresses, or in several versions, would make all its text look repeated. */
export function withoutCopies(sample: PageSurvey[]): PageSurvey[] {
  const byOutline = new Map<string, PageSurvey>();
  for (const page of sample.toSorted((a, b) => compareText(a.file, b.file))) {
    const headings = leavesOf(page.parts).flatMap(({ pieces }) =>
      pieces.filter(([kind]) => kind === "h1" || kind === "heading"),
    );
    const outline = JSON.stringify([page.documentTitle, headings]);
    if (!byOutline.has(outline)) byOutline.set(outline, page);
  }
  return [...byOutline.values()];
}

/** For each page, a test for the texts that most pages have, or most pages in its language. */
export function repeatedTexts(pages: PageSurvey[]): (page: PageSurvey) => (text: string) => boolean {
  const byLanguage = new Map<string, string[][]>();
  for (const { lang, parts } of pages) addToList(byLanguage, lang, textsOf(leavesOf(parts)));
  const everywhere = new Set(onMost([...byLanguage.values()].flat()));
  const local = new Map([...byLanguage].map(([lang, texts]) => [lang, new Set(onMost(texts))]));
  return ({ lang }) =>
    (text) =>
      text !== "" && (everywhere.has(text) || (local.get(lang)?.has(text) ?? false));
}

/** The values that most of the lists have, sorted. */
export function onMost(lists: string[][]): string[] {
  return byFrequency(lists.flatMap((list) => [...new Set(list)]))
    .filter(({ count }) => count >= FEWEST_PAGES && 2 * count > lists.length)
    .map(({ value }) => value)
    .sort(compareText);
}

export function textsOf(parts: SurveyedPart[]): string[] {
  return parts.flatMap(({ pieces }) => pieces.map(([, text]) => text));
}

export function allParts(parts: SurveyedPart[]): SurveyedPart[] {
  return parts.flatMap((part) => [part, ...allParts(part.inner)]);
}
