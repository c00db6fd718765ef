/** Chooses what to show of a passage: the sentences, rows and code blocks that answer, within a number of characters. */
import { BLOCK, TRAIL } from "../format/passages.ts";
import { characterBoundary, clip } from "../text.ts";
import { nameKeyOf, partsOfName } from "../words/names.ts";
import { wordsOf } from "../words/words.ts";
import type { FoundTerm } from "./lookup.ts";
import type { Matcher, Matches } from "./matcher.ts";
import { EXCERPT } from "./weights.ts";

export const MAX_EXCERPT_CHARS = 1000;

/** What is shown of a passage. `before`, `excerpt` and `after` follow one another, with `…` where text is left out. */
export interface Excerpt {
  before?: string;
  excerpt: string;
  after?: string;
  /** The whole of the code block that `excerpt` is from, if that is too long for it. */
  code?: string;
  /** The heading without an id that the excerpt stands under, if only that one fits the query. */
  subheading?: string;
  isWhole: boolean;
}

/** A sentence, a row or a code block, which is shown whole or not at all. */
interface ExcerptPiece {
  text: string;
  kind: string;
  /** The index of its block. */
  block: number;
  matches: Matches;
}

/** A passage as an excerpt needs it. `defined` is the query, if that is a name which the passage defines. */
interface ExcerptSource {
  heading: string;
  blocks: string[];
  defined?: string;
}

/** A piece is not cut shorter than this to make room for others. */
const MIN_PIECE_CHARS = 40;

const GAP = "\n…\n";

/** Cuts blocks into pieces of at most `maxChars`. Code blocks and rows stay whole if they fit. */
export function piecesOf(blocks: string[], matcher: Matcher, maxChars: number): ExcerptPiece[] {
  return blocks.flatMap((marked, block) => {
    const [kind = "", whole] = [marked[0], marked.slice(1)];
    const isProse = kind === BLOCK.text || kind === BLOCK.item;
    const parts =
      !isProse && whole.length <= maxChars ? [whole] : whole.split(/(?<=[.!?] (?![a-z])|[。！？\n])/);
    const texts = parts.flatMap((part) => cutAtSpaces(part, isProse ? Math.min(maxChars, 500) : maxChars));
    return texts.map((text) => ({ text, kind, block, matches: matcher.matchesIn(text) }));
  });
}

export function excerptOf(
  shown: ExcerptSource,
  matcher: Matcher,
  maxChars: number,
  pieceChars = maxChars,
): Excerpt {
  const { heading, blocks, defined } = shown;
  const pieces = piecesOf(blocks, matcher, pieceChars - 2 * GAP.length);
  const named = matcher.matchesIn(heading.split("(")[0] ?? "").terms;
  const definition = defined === undefined ? -1 : startOfDefinition(defined, heading, pieces);
  const own = pieces.map(({ matches }, at) =>
    definition < 0 ? worthOf(matches, named) : Number(at === definition),
  );
  const best = own.indexOf(Math.max(...own));
  const worths = withNeighbours(own, best, pieces);
  const needed = withRareTerms(pieces, worths, best, matcher.matchesIn(heading).terms);
  const neededChars = needed.reduce((sum, at) => sum + (pieces[at]?.text.length ?? 0) + GAP.length, 0);
  if (neededChars > maxChars && pieceChars > 2 * MIN_PIECE_CHARS)
    return excerptOf(shown, matcher, maxChars, Math.floor(0.7 * pieceChars));
  const chosen = choose(pieces, worths, needed, maxChars);
  const join = (indexes: number[]): string => joinPieces(pieces, indexes);
  const { text, kind } = pieces[best] as ExcerptPiece;
  const under = pieces.slice(0, best + 1).findLast((piece) => piece.kind === BLOCK.heading);
  const about = {
    // "Returns" says little without the name of its function.
    subheading:
      under && named.size === 0 ? `${/\w\(|_/.test(heading) ? heading + TRAIL : ""}${under.text}` : undefined,
    isWhole: chosen.length === pieces.length,
  };
  // The excerpt grows from the best piece, forward first.
  let [start, end] = [chosen.indexOf(best), chosen.indexOf(best) + 1];
  const fits = (from: number, to: number): boolean =>
    join(chosen.slice(from, to)).length <= MAX_EXCERPT_CHARS;
  if (definition < 0 && fits(0, end)) start = 0;
  while (end < chosen.length && fits(start, end + 1)) end++;
  while (definition < 0 && start > 0 && fits(start - 1, end)) start--;
  const around = {
    before: join(chosen.slice(0, start)) || undefined,
    after: join(chosen.slice(end)) || undefined,
  };
  if (fits(start, end)) return { ...around, excerpt: join(chosen.slice(start, end)), ...about };
  const alone = { heading, blocks: [kind + text] };
  const { excerpt } = excerptOf(alone, matcher, MAX_EXCERPT_CHARS / 4);
  return kind === BLOCK.code
    ? { ...around, excerpt, code: text, ...about }
    : {
        ...around,
        excerpt: excerptOf(alone, matcher, MAX_EXCERPT_CHARS).excerpt,
        ...about,
        isWhole: false,
      };
}

/** The piece at which a name's definition starts: the first, if the heading has the name, or else its row or item. */
function startOfDefinition(name: string, heading: string, pieces: ExcerptPiece[]): number {
  const memberOf = (word: string): string => nameKeyOf(partsOfName(word).at(-1) as string).key;
  const isName = (word: string): boolean => memberOf(word) === memberOf(name);
  if (wordsOf(heading.split(TRAIL).at(-1)?.split("(")[0] ?? "").some(isName)) return 0;
  return pieces.findIndex(
    ({ text, kind, block }, at) =>
      block !== pieces[at - 1]?.block &&
      ![BLOCK.text, BLOCK.code, BLOCK.tableHeader].some((each) => each === kind) &&
      wordsOf(text)
        .slice(0, kind === BLOCK.row || kind === BLOCK.item ? 1 : undefined)
        .some(isName),
  );
}

/** The best piece, and a piece for each rare term that neither it nor the heading has, the rarest first. */
function withRareTerms(
  pieces: ExcerptPiece[],
  worths: number[],
  best: number,
  inHeading: Set<FoundTerm>,
): number[] {
  const needed = [best];
  const terms = [...new Set(pieces.flatMap(({ matches }) => [...matches.terms]))];
  const byWorth = pieces.map((_, at) => at).sort((a, b) => (worths[b] ?? 0) - (worths[a] ?? 0));
  for (const term of terms.sort((a, b) => b.importance - a.importance)) {
    const holds = (at: number): boolean => !!pieces[at]?.matches.terms.has(term);
    if (term.isRare && !inHeading.has(term) && !needed.some(holds))
      needed.push(byWorth.find(holds) as number);
  }
  return needed;
}

/** A term that the heading names does not count: the whole text is about that, and its opening says most. */
function worthOf({ terms, hasPhrase }: Matches, named: Set<FoundTerm>): number {
  return [...terms].reduce(
    (sum, term) => sum + (named.has(term) ? 0 : term.importance),
    hasPhrase ? 1000 : 0,
  );
}

/** A piece gains from its neighbours, above all from the one before it, as a fix or an example follows the problem. */
function withNeighbours(own: number[], best: number, pieces: ExcerptPiece[]): number[] {
  const worths = own.with(best, own[best] || 1);
  const spread = (from: number, to: number, share: number): void => {
    // One row of a table says little of the next.
    const isRow = pieces[to]?.kind === BLOCK.row && pieces[from]?.block !== pieces[to]?.block;
    worths[to] = Math.max(worths[to] ?? 0, (worths[from] ?? 0) * (isRow ? share ** 2 : share));
  };
  for (let at = 1; at < pieces.length; at++) spread(at - 1, at, EXCERPT.neighbour);
  for (let at = pieces.length - 1; at > 0; at--) spread(at, at - 1, EXCERPT.neighbour ** 2);
  return worths;
}

/** The indexes of the pieces that are worth most and fit, in order. A row comes with its table's header. */
function choose(pieces: ExcerptPiece[], worths: number[], needed: number[], maxChars: number): number[] {
  const all = pieces.map((_, at) => at);
  if (joinPieces(pieces, all).length <= maxChars) return all;
  let chosen: number[] = [];
  for (const at of needed) {
    const tried = [...chosen, at].sort((a, b) => a - b);
    if (chosen.length === 0 || joinPieces(pieces, tried).length <= maxChars) chosen = tried;
  }
  for (const at of [...needed, ...all.toSorted((a, b) => (worths[b] ?? 0) - (worths[a] ?? 0))]) {
    const tableStart = pieces.findLastIndex(({ kind }, index) => index <= at && kind !== BLOCK.row);
    const header = pieces[tableStart]?.kind === BLOCK.tableHeader ? [tableStart] : [];
    const tried = [...new Set([...chosen, ...header, at])].sort((a, b) => a - b);
    // A stray sentence that matches nothing is not shown just because it is short.
    const isStray =
      pieces[at]?.matches.terms.size === 0 && at > 0 && !chosen.some((each) => Math.abs(each - at) === 1);
    if (!isStray && joinPieces(pieces, tried).length <= maxChars) chosen = tried;
  }
  return chosen;
}

function joinPieces(pieces: ExcerptPiece[], indexes: number[]): string {
  let joined = "";
  indexes.forEach((at, place) => {
    const { text, block } = pieces[at] as ExcerptPiece;
    const previous = indexes[place - 1];
    if (previous === undefined || (previous === at - 1 && pieces[previous]?.block === block)) joined += text;
    else joined = joined.trimEnd() + (previous === at - 1 ? "\n" : GAP) + text;
  });
  return joined.trimEnd();
}

function cutAtSpaces(text: string, maxChars: number): string[] {
  const pieces: string[] = [];
  let rest = text;
  while (rest.length > maxChars) {
    const cut = rest.lastIndexOf(" ", maxChars - 1) + 1 || characterBoundary(rest, maxChars);
    pieces.push(rest.slice(0, cut));
    rest = rest.slice(cut);
  }
  return [...pieces, rest];
}

/** One line of at most `maxChars`, for a list of results that a person reads. */
export function lineOf({ excerpt }: Excerpt, maxChars: number): string {
  return clip(excerpt.replace(/\s+/g, " "), maxChars);
}
