/** Finds a result's place, and its words, in the page's own elements. */

const BLOCKS = "p,li,dt,dd,tr,pre,summary,caption,figcaption,h1,h2,h3,h4,h5,h6,div";

/** A common word stands in thousands of places on a long page, and the match is not that far from its anchor. */
const MAX_PLACES = 2000;

/** An excerpt is compared with the page in pieces of this many letters, as it may join or cut the page's blocks. */
const PIECE = /.{1,8}/gu;

/** The first element after `anchor` that holds the first of the terms and no more, or else starts with them. */
export function findEntry(terms: string, anchor: Element): HTMLElement | undefined {
  const bare = (text: string): string => text.replace(/[\s¶\u200b]+/g, "");
  const wanted = bare(terms);
  const after = (selector: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter((element) => follows(element, anchor));
  const isTerm = ({ textContent }: Element): boolean => `${wanted},`.startsWith(`${bare(textContent)},`);
  // A long list of terms was cut, and ends in an ellipsis.
  const startsWithTerms = ({ textContent }: Element): boolean =>
    bare(textContent).startsWith(wanted.replace(/…$/, ""));
  return (
    after("dt,h2,h3,h4,h5,h6,summary").find(isTerm) ??
    after("dt").find(startsWithTerms) ??
    after("tr,li,p").find(startsWithTerms)
  );
}

/** The places of the words, from `start` on. */
export function placesOf(words: string[], start: Element): Range[] {
  if (words.length === 0) return [];
  const pattern = new RegExp(words.map(patternOf).join("|"), "giu");
  const places: Range[] = [];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  walker.currentNode = start;
  for (let text = walker.nextNode(); text && places.length < MAX_PLACES; text = walker.nextNode()) {
    for (const { 0: word, index } of (text as Text).data.matchAll(pattern)) {
      if (text.parentElement?.closest("script,style,noscript")) break;
      const place = new Range();
      place.setStart(text, index);
      place.setEnd(text, index + word.length);
      places.push(place);
    }
  }
  return places;
}

/** The first of the places whose block holds most of the excerpt. */
export function placeOfExcerpt(excerpt: string, places: Range[]): Range | undefined {
  const pieces = lettersIn(excerpt).match(PIECE) ?? [];
  const seen = new Set<Element>();
  let best: { place?: Range; score: number } = { score: 0 };
  for (const place of places) {
    const block = blockOf(place);
    if (seen.has(block)) continue;
    seen.add(block);
    const letters = lettersIn(block.textContent);
    const score = pieces.filter((piece) => letters.includes(piece)).length;
    if (score > best.score) best = { place, score };
  }
  return best.place ?? places[0];
}

/** The places up to the first heading after `last`. */
export function inSection(places: Range[], last: Element): Range[] {
  const headings = [...document.querySelectorAll("h1,h2,h3,h4,h5,h6")];
  const end = headings.find((heading) => follows(heading, last) && !last.contains(heading));
  return places.filter(({ startContainer }) => !end || !follows(startContainer, end));
}

export function blockOf({ startContainer }: Range): HTMLElement {
  return startContainer.parentElement?.closest<HTMLElement>(BLOCKS) ?? document.body;
}

/** A short Latin word counts only as a whole. A longer one may be a part of a name, such as `Reader` of `DictReader`. */
function patternOf(word: string): string {
  return word.length > 3 || /\P{ASCII}/u.test(word) ? word : `(?<![\\p{L}\\p{N}])${word}(?![\\p{L}\\p{N}])`;
}

function lettersIn(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "");
}

function follows(node: Node, other: Node): boolean {
  return (other.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_FOLLOWING) !== 0;
}
