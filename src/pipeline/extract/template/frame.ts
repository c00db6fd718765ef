/**
 * Tells one page's frame from its content. Text that the site repeats is template only where it stands around the
 * page's own text. Between that text, or under one of its headings, it is something that the page says for itself.
 */
import { WRITING } from "./parts.ts";
import { isMenu, isRepeated, type Tally, tallyOf } from "./pieces.ts";
import { leavesOf, type PageSurvey, type SurveyedPart } from "./survey.ts";

/** An element holds the content if it has this share of the page's own prose. */
const MOST = 0.8;
const SMALL_PRINT =
  /©|\b(?:copyright|all rights reserved|(?:powered|generated|built|made) (?:by|with|using))\b/i;
const QUESTION = /[?？؟]$/;

export class Frame {
  readonly #page: PageSurvey;
  readonly #repeats: (text: string) => boolean;
  readonly #leaves: SurveyedPart[];
  /** The heading that names the page, if it has one. */
  readonly #title: SurveyedPart | undefined;
  /** The blocks of the smallest element that holds the title and most of the page's own prose. */
  readonly #content: Set<SurveyedPart>;
  /** The same without the title, which a theme may set apart from the text. */
  readonly #body: Set<SurveyedPart>;
  /** The blocks in the content that say something of the page's own. */
  readonly #own: SurveyedPart[];

  constructor(page: PageSurvey, repeats: (text: string) => boolean) {
    this.#page = page;
    this.#repeats = repeats;
    this.#leaves = leavesOf(page.parts);
    this.#title = this.#findTitle();
    this.#content = new Set(leavesOf(this.#narrow(page.parts, this.#title)));
    this.#body = new Set(leavesOf(this.#narrow(page.parts)));
    this.#own = [...this.#content].filter((leaf) => leaf === this.#title || this.#ownProse([leaf]) > 0);
  }

  /** The outermost parts that are template. */
  find(parts = this.#page.parts): SurveyedPart[] {
    if (this.#page.isChosen) return [];
    return parts.flatMap((part) => {
      if (this.#isTemplate(part)) return [part];
      // A repeated block that stays, stays whole.
      return isRepeated(this.#tally([part])) ? [] : this.find(part.inner);
    });
  }

  #isTemplate(part: SurveyedPart): boolean {
    const leaves = leavesOf([part]);
    const zone = this.#zoneOf(leaves);
    const tally = this.#tally(leaves);
    if (!zone || tally.repeated === 0) return false;
    const { isMarked } = this.#page;
    const isOutside = !leaves.some((leaf) => this.#content.has(leaf));
    const isAboveTitle = zone === "before" && this.#title !== undefined;
    // Sidebars and footers have headings too, but small ones, or deep inside them.
    const opensSection =
      isOutside && !isMarked ? /\bh2(?:\.\S+)?$/.test((part.inner[0] ?? part).place) : tally.hasHeading;
    const isSection = opensSection || part.follows === "heading";
    if (isMenu(tally) && (isAboveTitle || (isOutside && !(isMarked && isSection)))) return true;
    if (!isRepeated(tally)) return false;

    const endMark = leaves.at(-1)?.endMark;
    const isLinks = tally.links === 1 ? tally.prose === 0 && zone !== "opening" : isMenu(tally) && !endMark;
    if (isLinks && (!isSection || (tally.hasHeading && tally.links > 2 && !isMarked))) return true;
    if (isAboveTitle) return !isMarked || !endMark || tally.links > 0 || tally.hasHeading || tally.hasH1;
    if (zone === "before") return tally.hasH1 ? this.#hasOneH1() : isOutside && !isMarked && !isSection;
    if (zone === "opening" || /[:：]/.test(endMark ?? "")) return false;
    if (isSection) return this.#isWidget(part);
    return this.#isFooter(part, isOutside) && !(tally.hasH1 && !isOutside);
  }

  /** A box with its own heading is the theme's if a rule sets it off, if it asks the reader a question, or if it is empty. */
  #isWidget(part: SurveyedPart): boolean {
    if (part.follows === "heading" || WRITING.test(part.place) || this.#holdsOwnText(part.place))
      return false;
    if (part.follows === "rule" || part.inner[0]?.follows === "rule") return true;
    const pieces = leavesOf([part]).flatMap((leaf) => leaf.pieces);
    return pieces.every(([kind]) => kind === "heading") || pieces.some(([, text]) => QUESTION.test(text));
  }

  /** A page may end on a repeated sentence of its own, so a footer must also look or stand like one. */
  #isFooter(part: SurveyedPart, isOutside: boolean): boolean {
    const leaves = leavesOf([part]);
    const isSmallPrint = leaves.some(({ pieces }) => pieces.some(([, text]) => SMALL_PRINT.test(text)));
    if (isSmallPrint || part.follows === "rule" || part.place.endsWith(" address")) return true;
    const isLastBox = leaves.at(-1) === this.#leaves.at(-1) && !part.place.includes(">");
    // A box that asks the reader something, or offers a link, says nothing about the page's subject.
    const isOffer = leaves.some(({ pieces }) =>
      pieces.some(([kind, text]) => kind === "link" || QUESTION.test(text)),
    );
    const isOwnBox = !WRITING.test(part.place) && (isOffer || !leaves.some((leaf) => this.#body.has(leaf)));
    const standsApart = isOwnBox || (!this.#page.isMarked && (isOutside || isLastBox));
    return standsApart && !this.#holdsOwnText(part.place);
  }

  /** Before the page's own text, between its title and the rest of it, or after it. Absent if it is among it. */
  #zoneOf(leaves: SurveyedPart[]): "before" | "opening" | "after" | undefined {
    const at = (leaf: SurveyedPart | undefined): number => (leaf ? this.#leaves.indexOf(leaf) : Number.NaN);
    const [first, last] = [at(leaves[0]), at(leaves.at(-1))];
    const start = at(this.#title ?? this.#own[0]);
    if (last < start) return "before";
    if (first > at(this.#own.at(-1))) return "after";
    return first > start && last < at(this.#own.find((leaf) => at(leaf) > start)) ? "opening" : undefined;
  }

  #findTitle(): SurveyedPart | undefined {
    const documentTitle = this.#page.documentTitle.toLowerCase();
    const isTitle = ({ pieces: [first, second] }: SurveyedPart): boolean => {
      if (!first || this.#repeats(first[1])) return false;
      const [kind, text] = first;
      const isStated = documentTitle.includes(text.toLowerCase().replace(/\s*[#¶]$/, ""));
      return (
        kind === "h1" ||
        (!second && (kind === "heading" ? isStated : kind === "prose" && text === this.#page.title))
      );
    };
    const title = this.#leaves.find(isTitle);
    // A heading that comes after much of the page's own text does not open it.
    const above = this.#leaves.slice(0, title ? this.#leaves.indexOf(title) : 0);
    return this.#ownProse(above) > (1 - MOST) * this.#ownProse(this.#leaves) ? undefined : title;
  }

  #narrow(parts: SurveyedPart[], held?: SurveyedPart): SurveyedPart[] {
    const title = this.#title;
    const prose = (part: SurveyedPart[]): number =>
      this.#ownProse(leavesOf(part).filter((leaf) => leaf !== title));
    const total = prose(parts);
    const holder = parts.find(({ inner }) => total > 0 && prose(inner) >= MOST * total);
    return holder && (!held || leavesOf([holder]).includes(held)) ? this.#narrow(holder.inner, held) : parts;
  }

  #ownProse(leaves: SurveyedPart[]): number {
    const tallies = leaves.map((leaf) => this.#tally([leaf]));
    return tallies.reduce((sum, tally) => sum + (isMenu(tally) ? 0 : tally.ownProse), 0);
  }

  #holdsOwnText(place: string, parts = this.#page.parts): boolean {
    return parts.some((part) =>
      part.place === place ? this.#ownProse(leavesOf([part])) > 0 : this.#holdsOwnText(place, part.inner),
    );
  }

  /** Manual pages have an `<h1>` for each section. */
  #hasOneH1(): boolean {
    return this.#leaves.filter((leaf) => this.#tally([leaf]).hasH1).length === 1;
  }

  #tally(parts: SurveyedPart[]): Tally {
    return tallyOf(
      leavesOf(parts).flatMap(({ pieces }) => pieces),
      this.#repeats,
    );
  }
}
