import { isChrome, type Pruning } from "./drop/chrome.ts";
import {
  CALLOUT,
  CODE_BLOCK,
  FIGURE,
  HAS_CODE_BLOCK,
  HAS_ENTRY,
  HAS_HEADING,
  HAS_IMAGE,
  HAS_LINK,
  HAS_TABLE,
  HAS_TEXT,
  INHERITED,
  LABEL,
  MATH,
  NO_ENTRIES,
  SIGNATURE,
} from "./html/marks.ts";
import { isLink, isMostlyLinks } from "./html/measure.ts";
import { type Node, TEXT } from "./html/node.ts";
import { BLOCK, HEADING, SPAN } from "./html/tags.ts";
import { childElements, find, findOutermost } from "./html/walk.ts";
import { isCodeBlock } from "./normalise/code-blocks.ts";
import {
  joinDescriptions,
  keepUnderHeading,
  makeEntryOfLabel,
  makeHeading,
  markMemberHeading,
  markTerm,
  putHeadingFirst,
} from "./normalise/entries.ts";
import { nameIcon, reveal } from "./normalise/stand-ins.ts";
import { partWords } from "./normalise/word-gaps.ts";
import {
  BADGE,
  BOX,
  CAPTIONED,
  DECLARATION,
  FIELD_LIST,
  FORMULA,
  MEMBER_LINE,
  TITLE,
  traitsOf,
} from "./themes/traits.ts";

const HAS_BLOCKS = HAS_HEADING | HAS_ENTRY | HAS_CODE_BLOCK;
const NOT_SPACE = /[^\s\u200b]/;

/** Removes the chrome under `root`, and marks what is left for the Markdown writer. */
export function prune(root: Node, pruning: Pruning): void {
  visit(root, 0, pruning);
}

function visit(node: Node, traits: number, pruning: Pruning): void {
  if (isLeaf(node, traits)) return;
  let held = 0;
  for (let child = node.first; child; ) {
    const { next } = child;
    if (child.tag === TEXT) {
      if (!(held & HAS_TEXT) && NOT_SPACE.test(child.text)) held |= HAS_TEXT;
    } else {
      const childTraits = traitsOf(child.className);
      if (child.tag !== SPAN) reveal(child);
      if (isChrome(child, childTraits, pruning)) child.remove();
      else {
        visit(child, childTraits, pruning);
        held |= child.marks;
        if (childTraits & BADGE && next?.tag === TEXT) partWords(child, next);
        if (child.previous && (childTraits & BADGE || child.previous.tag !== TEXT))
          partWords(child.previous, child);
      }
    }
    child = next;
  }
  node.marks |= held & INHERITED;
  if (held & HAS_ENTRY) joinDescriptions(node);
  if (node.attributes && node.name !== "img") nameIcon(node);
  if (traits & MEMBER_LINE || node.attributes) makeHeading(node, traits);
  else if (node.name === "p" && node.previous) makeEntryOfLabel(node);
  if (node.is(BLOCK)) markBlock(node, traits);
  else if (node.name === "button" && node.parent?.name === "div") node.marks |= LABEL;
  else if (node.name === "img") node.marks |= HAS_IMAGE;
  else if (node.marks & HAS_TEXT && isLink(node)) node.marks |= HAS_LINK;
}

/** Marks code blocks and formulas, whose insides follow rules of their own. */
function isLeaf(node: Node, traits: number): boolean {
  const { name } = node;
  if (isCodeBlock(node, traits)) {
    node.marks |= CODE_BLOCK | HAS_CODE_BLOCK | HAS_TEXT;
  } else if (name === "math" || name === "script" || (traits & FORMULA && isFormula(node))) {
    for (const permalink of findOutermost(node, (inner) => inner.className === "headerlink"))
      permalink.remove();
    node.marks |= MATH | HAS_TEXT;
  } else return false;
  return true;
}

/** A class such as `math` is also given to whole articles, for their subject. */
function isFormula(node: Node): boolean {
  if (node.name === "img") return false;
  const blocks = findOutermost(node, (inner) => inner.is(BLOCK));
  return (
    blocks.length === 0 || (blocks.length === 1 && find(node, (inner) => inner.name === "img") !== undefined)
  );
}

function markBlock(node: Node, traits: number): void {
  const { name } = node;
  if (!(node.marks & (HAS_HEADING | HAS_ENTRY)) && isFigure(node, traits)) node.marks |= FIGURE;
  if (node.is(HEADING)) {
    if (node.marks & HAS_TEXT) node.marks |= HAS_HEADING;
    markMemberHeading(node, traits);
  } else if (name === "table") node.marks |= HAS_TABLE;
  else if (name === "dl" && (traits & FIELD_LIST || isListOfLinks(node))) node.marks |= NO_ENTRIES;
  else if (name === "article") keepUnderHeading(node);
  else if (name === "section" && node.id && node.marks & HAS_HEADING) putHeadingFirst(node);
  else if (name === "dt") markTerm(node, traits);
  else if (traits & DECLARATION && name === "div" && !(node.marks & HAS_BLOCKS)) node.marks |= SIGNATURE;
  else if (traits & TITLE && !(node.marks & HAS_BLOCKS)) node.marks |= LABEL;
  else if (name === "blockquote" || (traits & BOX && /^(?:div|aside|p)$/.test(name))) markBox(node);
}

function isListOfLinks(list: Node): boolean {
  return ((childElements(list)[0]?.marks ?? 0) & (HAS_LINK | HAS_ENTRY)) === HAS_LINK && isMostlyLinks(list);
}

function isFigure(node: Node, traits: number): boolean {
  if (node.name !== "div") return node.name === "table" || node.name === "figure";
  const wrapsOne = (node.marks & (HAS_TABLE | HAS_IMAGE)) !== 0 && childElements(node).length === 1;
  return wrapsOne || (traits & CAPTIONED) !== 0;
}

/** A box's one heading is its title and starts no section. With more, it is a part of the page. */
function markBox(node: Node): void {
  if (node.marks & HAS_HEADING) {
    const headings = findOutermost(node, (inner) => inner.is(HEADING) && (inner.marks & HAS_HEADING) !== 0);
    if (headings.length > 1 || headings[0]?.name === "h1") return;
    for (let inner = headings[0]; inner && inner !== node.parent; inner = inner.parent)
      inner.marks &= ~HAS_HEADING;
  }
  node.marks |= CALLOUT;
}
