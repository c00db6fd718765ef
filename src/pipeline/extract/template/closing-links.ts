/** A box of one or two links with which most pages end is the site's pager, although its words never repeat. */
import { WRITING } from "./parts.ts";
import { type Piece, tallyOf } from "./pieces.ts";

/** Words such as "Previous page". */
const MAX_PROSE = 30;

interface PlacedPart<T> {
  place: string;
  follows?: string;
  inner: T[];
}

/** The outermost such box that ends these parts. `piecesIn` gives none for a part that is dropped anyway. */
export function closingLinks<T extends PlacedPart<T>>(
  parts: T[],
  piecesIn: (part: T) => Piece[],
): T | undefined {
  const last = parts.findLast((part) => piecesIn(part).length > 0);
  if (!last || last.follows === "heading" || WRITING.test(last.place)) return undefined;
  const pieces = piecesIn(last);
  const { links, prose, hasHeading, isContent } = tallyOf(pieces, () => false);
  const isLinks = links > 0 && links <= 2 && prose <= MAX_PROSE && !hasHeading && !isContent;
  if (!isLinks || pieces.some(([kind]) => kind === "jump")) return closingLinks(last.inner, piecesIn);
  return last;
}
