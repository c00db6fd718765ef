/** What one page of the sample shows, as plain data that is small enough to cache. */
import type { Node } from "../html/node.ts";
import { closest, rawText } from "../html/walk.ts";
import { partsOf, type TemplatePart } from "./parts.ts";
import { type Piece, piecesOf } from "./pieces.ts";

export interface PageSurvey {
  file: string;
  lang: string;
  title: string;
  documentTitle: string;
  /** The page says where its main content is, and `parts` are those of that element. */
  isMarked: boolean;
  /** The owner chose the content, so no template is dropped from it. */
  isChosen: boolean;
  parts: SurveyedPart[];
}

export interface SurveyedPart extends Pick<TemplatePart, "place" | "follows"> {
  inner: SurveyedPart[];
  /** Empty if it has inner parts. */
  pieces: Piece[];
  /** Its last character, if that ends a sentence or leads on to the next block. */
  endMark?: string;
  /** It is among the page's prose: in the main content, and not in a table, an entry or a part that folds. */
  isInProse?: true;
}

/** Of the blocks in the middle of a long page, only the length counts. */
const BLOCKS_AT_EACH_END = 40;
const MAX_PIECES = 100;

export function surveyParts(root: Node, content: Node): SurveyedPart[] {
  const parts = partsOf(root);
  const middle = new Set(leavesOf(parts).slice(BLOCKS_AT_EACH_END, -BLOCKS_AT_EACH_END));
  const survey = (part: TemplatePart): SurveyedPart => {
    const { place, follows, nodes } = part;
    const inner = part.inner.map(survey);
    if (inner.length > 0) return { place, follows, inner, pieces: [] };
    const text = nodes.map(rawText).join("").trim();
    if (middle.has(part)) return { place, inner, pieces: [["prose", "", text.length]] };
    const holder = closest(nodes[0], (node) => node === content || /^(?:table|dl|details)$/.test(node.name));
    return {
      place,
      follows,
      inner,
      pieces: piecesOf(nodes).slice(0, MAX_PIECES),
      endMark: /[.!?:。：]$/.exec(text)?.[0],
      isInProse: holder === content || undefined,
    };
  };
  return parts.map(survey);
}

/** The parts that group no others, in page order. */
export function leavesOf<T extends { inner: T[] }>(parts: T[], leaves: T[] = []): T[] {
  for (const part of parts) {
    if (part.inner.length > 0) leavesOf(part.inner, leaves);
    else leaves.push(part);
  }
  return leaves;
}
