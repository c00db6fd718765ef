/** What a document's pages tell about how it is set: its text's size and spacing, its fonts for code, and its words. */
import { mostCommon } from "../../../plumbing/collections.ts";
import { lineText } from "./lines.ts";
import type { PdfFont, PdfLine } from "./types.ts";

const FIXED_WIDTH_NAME = /mono(?!type)|courier|consol|menlo|typewriter|(?:cm|sf|ec|tx)\w?tt/i;
/** So many letters of one width are no chance. */
const MIN_EQUAL_LETTERS = 10;

export class Typesetting {
  readonly textSize: number;
  /** The usual distance between two lines, in sizes of their text. */
  readonly leading: number;
  readonly #words = new Set<string>();
  readonly #isFixed = new Map<PdfFont, boolean>();

  constructor(lines: PdfLine[]) {
    const sizes = lines.flatMap(({ size, words }) => words.map(() => size.toFixed(1)));
    this.textSize = Number(mostCommon(sizes)?.value);
    const distances = lines.slice(1).map(({ y, size }, before) => ((lines[before]?.y ?? 0) - y) / size);
    const ofNeighbours = distances.filter((distance) => distance > 0.9 && distance < 2.5);
    this.leading = Number(mostCommon(ofNeighbours.map((distance) => distance.toFixed(1)))?.value ?? 1.2);
    let followsHyphen = false;
    for (const line of lines) {
      const text = lineText(line).toLowerCase();
      const words = text.match(/\p{L}+(?:-\p{L}+)*/gu) ?? [];
      // The halves of a broken word are no words.
      for (const word of words.slice(followsHyphen ? 1 : 0, text.endsWith("-") ? -1 : undefined))
        this.#words.add(word);
      followsHyphen = text.endsWith("-");
    }
  }

  isFixedWidth(font: PdfFont): boolean {
    if (!this.#isFixed.has(font)) {
      const widths = [...font.widths.values()];
      const areEqual = widths.length >= MIN_EQUAL_LETTERS && Math.max(...widths) < 1.15 * Math.min(...widths);
      this.#isFixed.set(font, areEqual || FIXED_WIDTH_NAME.test(font.name));
    }
    return this.#isFixed.get(font) === true;
  }

  /** Whether the hyphen at the end of a line only breaks a word. How the document writes the word elsewhere tells. */
  onlyBreaksWord(before: string, after: string): boolean {
    const first = /[\p{L}-]{1,50}(?=-$)/u.exec(before.slice(-51))?.[0].toLowerCase();
    const second = /^\p{L}+/u.exec(after)?.[0].toLowerCase();
    if (!first || !second) return false;
    if (this.#words.has(first + second)) return true;
    const isCompound =
      first.includes("-") ||
      this.#words.has(`${first}-${second}`) ||
      (first.length > 2 && this.#words.has(first) && second.length > 3 && this.#words.has(second));
    return !isCompound && /^\p{Ll}/u.test(after);
  }
}
