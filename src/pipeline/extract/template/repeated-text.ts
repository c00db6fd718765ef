import { clip } from "../../../core/text.ts";
import type { RepeatedText } from "../../model/template.ts";
import { Frame } from "./frame.ts";
import { isRepeated, tallyOf } from "./pieces.ts";
import { repeatedTexts, textsOf, withoutCopies } from "./sample.ts";
import { leavesOf, type PageSurvey } from "./survey.ts";

/** Repeated text that stays is worth a warning from this many characters, and pages, on. */
const LONG_REPEAT = 200;
const FEWEST_PAGES_TO_WARN = 4;

/** The long text that most pages keep although the site repeats it. `places` are those that are dropped. */
export function findRepeatedText(sample: PageSurvey[], places: string[]): RepeatedText | undefined {
  const pages = withoutCopies(sample);
  const repeatsIn = repeatedTexts(pages);
  const found = pages.flatMap((page) => {
    const repeats = repeatsIn(page);
    const dropped = new Set(
      leavesOf(new Frame(page, repeats).find()).filter(({ place }) => places.includes(place)),
    );
    const left = leavesOf(page.parts)
      .filter((leaf) => leaf.isInProse && !dropped.has(leaf))
      .map((leaf) => ({ leaf, tally: tallyOf(leaf.pieces, repeats) }))
      .filter(({ tally }) => isRepeated(tally) && !tally.hasHeading)
      .sort((a, b) => b.tally.repeated - a.tally.repeated);
    const length = left.reduce((sum, { tally }) => sum + tally.repeated, 0);
    return length >= LONG_REPEAT && left[0] ? [{ file: page.file, leaf: left[0].leaf }] : [];
  });
  const [first] = found;
  if (!first || found.length < FEWEST_PAGES_TO_WARN || 2 * found.length <= pages.length) return undefined;
  const text = clip(textsOf([first.leaf]).join(" "), 60);
  return { text, place: first.leaf.place, files: found.map(({ file }) => file) };
}
