/** The texts in a part of a page, and how much of them the site repeats. */
import { hashText, hasLetterOrDigit } from "../../../core/text.ts";
import { oneLine } from "../../plumbing/text.ts";
import { CALLOUT, CODE_BLOCK, MATH } from "../html/marks.ts";
import { isLink } from "../html/measure.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { after, closest, find, following, plainText } from "../html/walk.ts";

/**
 * A link's text, a heading, or the words between two links. `jump` is a link within the page. `kept` is a warning,
 * code, a formula or a package's name, which is content wherever it stands.
 */
export type Piece = [
  kind: "prose" | "link" | "jump" | "h1" | "heading" | "kept",
  text: string,
  length: number,
];

const MAX_TEXT = 100;
const STAMP = /^(?=.{0,100}$).*(?:©|\d:\d\d:\d\d)/;
const WARNING = /^\W*(?:warning|caution|danger|important|attention|note|notice|deprecated)\b|^⚠/i;

export function piecesOf(nodes: Node[]): Piece[] {
  const pieces: Piece[] = [];
  const add = (kind: Piece[0], text: string): void => {
    if (!hasLetterOrDigit(text)) return;
    // Small print and a time stamp say the same on every page, whenever it was made.
    const said = kind === "prose" && STAMP.test(text) ? text.replace(/\d+/g, "0") : text;
    const short = said.length > MAX_TEXT ? `${said.slice(0, MAX_TEXT)}… ${hashText(said)}` : said;
    pieces.push([
      kind === "prose" && WARNING.test(text) ? "kept" : kind,
      kind === "h1" ? asTop(short) : short,
      text.length,
    ]);
  };
  for (const root of nodes) {
    for (let node: Node | undefined = root; node; ) {
      const kind = kindOf(node);
      if (kind) add(kind, node.tag === TEXT ? oneLine(node.text) : plainText(node) || pictureIn(node));
      node = kind ? after(node, root) : following(node, root);
    }
  }
  return pieces;
}

/** The text of an `<h1>` as a piece has it. A page's title is its own, although the menu on every page has those words. */
export function asTop(text: string): string {
  return `# ${text}`;
}

/** Absent for an element whose children are looked at one by one. */
function kindOf(node: Node): Piece[0] | undefined {
  if (node.tag === TEXT || node.name === "img") return "prose";
  if (node.marks & (CALLOUT | CODE_BLOCK | MATH) || /^(?:note|alert)$/.test(node.attribute("role") ?? ""))
    return "kept";
  if (node.is(HEADING)) return node.name === "h1" ? "h1" : "heading";
  if (node.name === "p") return !find(node, isLink) ? "prose" : isQualifiedName(node) ? "kept" : undefined;
  if (!isLink(node)) return undefined;
  if (find(node, (inner) => inner.is(HEADING))) return undefined;
  if (/^#./.test(node.attribute("href") ?? "")) return "jump";
  // A linked type or function is part of a reference, not of a menu.
  const isCode =
    node.first?.name === "code" ||
    closest(node, (outer) => outer.name === "code" || outer.is(BLOCK))?.name === "code";
  return isCode ? "prose" : "link";
}

/** The package of a class, with a link for each of its parts, is no menu. */
function isQualifiedName(line: Node): boolean {
  return /^(?:\.|::)$/.test(line.first?.next?.text ?? "") && /^\w+(?:(?:\.|::)\w+)+$/.test(plainText(line));
}

function pictureIn(node: Node): string {
  const image = node.name === "img" ? node : find(node, ({ name }) => name === "img");
  return image?.attribute("src")?.split("/").at(-1)?.slice(0, 20) ?? "";
}

/** What some pieces add up to. Lengths are in characters; "own" text is what the site does not repeat. */
export interface Tally {
  repeated: number;
  ownProse: number;
  ownLinked: number;
  prose: number;
  linked: number;
  links: number;
  hasHeading: boolean;
  hasH1: boolean;
  /** It holds a warning, code, or an `<h1>` of the page's own. */
  isContent: boolean;
}

export function tallyOf(pieces: Piece[], repeats: (text: string) => boolean): Tally {
  const tally = {
    repeated: 0,
    ownProse: 0,
    ownLinked: 0,
    prose: 0,
    linked: 0,
    links: 0,
    hasHeading: false,
    hasH1: false,
    isContent: false,
  };
  for (const [kind, text, length] of pieces) {
    const isLinked = kind === "link" || kind === "jump";
    const isRepeated = repeats(text);
    tally[isLinked ? "linked" : "prose"] += length;
    if (isRepeated) tally.repeated += length;
    else if (kind !== "jump") tally[isLinked ? "ownLinked" : "ownProse"] += length;
    if (isLinked) tally.links++;
    tally.hasHeading ||= kind === "heading";
    tally.hasH1 ||= kind === "h1";
    tally.isContent ||= kind === "kept" || (kind === "h1" && !isRepeated);
  }
  return tally;
}

/** A trail of breadcrumbs names its own page, and a pager the next one, but in few words. */
const MAX_OWN_PROSE_IN_MENU = 60;
/** Words such as "Available languages:" or "Previous". */
const MAX_LABEL = 30;

/** The site repeats all its words, and most of its links. */
export function isRepeated({ repeated, ownProse, ownLinked, links, isContent }: Tally): boolean {
  return !isContent && repeated > 0 && ownProse === 0 && ownLinked <= (links > 1 ? repeated : 0);
}

/** A list of links, which may differ from page to page. */
export function isMenu({ links, prose, linked, ownProse, isContent }: Tally): boolean {
  return !isContent && links > 1 && prose <= linked + MAX_LABEL && ownProse <= MAX_OWN_PROSE_IN_MENU;
}
