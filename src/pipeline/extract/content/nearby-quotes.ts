import type { PrivatePage } from "../../model/page.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { closest, following } from "../html/walk.ts";
import { isLink } from "./measure.ts";

/** How many letters are enough to tell where a text was taken from. */
export const TELLING_LETTERS = 16;
const PIECES = new RegExp(`.{${TELLING_LETTERS}}`, "gu");
/** How many blocks of text a teaser may reach to each side of its link. */
const REACH = 3;

/** The text nodes that one block holds in a row. */
interface Run {
  block: Node;
  texts: Node[];
}

/** A text without its spaces and punctuation, which a generator changes as it quotes. */
export function lettersOf(text: string): string {
  return text.replace(/\P{L}/gu, "").toLowerCase();
}

/**
 * The text near links to private pages that repeats their titles or openings. It finds a teaser by what it says,
 * where the markup does not show one.
 */
export function findNearbyQuotes(root: Node, privatePage: (href: string) => PrivatePage | undefined): Node[] {
  const runs: Run[] = [];
  const links: [place: number, page: PrivatePage][] = [];
  const pageOf = (node: Node | undefined): PrivatePage | undefined =>
    node && isLink(node) ? privatePage(node.attribute("href") ?? "") : undefined;
  for (let node = root.first; node; node = following(node, root)) {
    const page = pageOf(node);
    if (page?.opening !== undefined) links.push([runs.length, page]);
    if (!node.text.trim() || pageOf(closest(node, isLink))) continue;
    const block = closest(node, (outer) => outer === root || outer.is(BLOCK)) ?? root;
    const last = runs.at(-1);
    if (last?.block === block) last.texts.push(node);
    else runs.push({ block, texts: [node] });
  }
  return links
    .flatMap(([place, page]) =>
      runs.slice(Math.max(0, place - REACH), place + REACH).filter((run) => quotes(run, page)),
    )
    .flatMap(({ texts }) => texts);
}

function quotes({ block, texts }: Run, { title, opening = "" }: PrivatePage): boolean {
  const letters = lettersOf(texts.map(({ text }) => text).join(""));
  if (block.is(HEADING)) return letters !== "" && letters === lettersOf(title);
  const pieces = letters.match(PIECES) ?? [];
  return pieces.length > 0 && 2 * pieces.filter((piece) => opening.includes(piece)).length >= pieces.length;
}
