import { type Node, TEXT } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import { find, findOutermost } from "../html/walk.ts";
import {
  CALLOUT,
  CODE_BLOCK,
  ENTRY,
  HAS_CODE_BLOCK,
  HAS_ENTRY,
  HAS_HEADING,
  HAS_IMAGE,
  HAS_TABLE,
  HAS_TEXT,
  INHERITED,
  LABEL,
  MATH,
  SIGNATURE,
} from "../markdown/marks.ts";
import { isChrome, type Setting } from "./chrome.ts";
import { BOX, DECLARATION, FORMULA, LISTING, TITLE, traitsOf } from "./rules.ts";

const NOT_SPACE = /[^\s\u200b]/;

/** Removes the chrome under `root`, and marks what is left for the Markdown writer. */
export function prune(root: Node, setting: Setting): void {
  visit(root, 0, setting);
}

function visit(node: Node, traits: number, setting: Setting): void {
  if (isLeaf(node, traits)) return;
  let held = 0;
  for (let child = node.first; child; ) {
    const { next } = child;
    if (child.tag === TEXT) {
      if (!(held & HAS_TEXT) && NOT_SPACE.test(child.text)) held |= HAS_TEXT;
    } else {
      const childTraits = traitsOf(child.className);
      if (isChrome(child, childTraits, setting)) child.remove();
      else {
        visit(child, childTraits, setting);
        held |= child.marks;
      }
    }
    child = next;
  }
  node.marks |= held & INHERITED;
  if (node.is(BLOCK)) markBlock(node, traits);
  else if (node.name === "img") node.marks |= HAS_IMAGE;
}

/** Marks code blocks and formulas, whose insides follow rules of their own. */
function isLeaf(node: Node, traits: number): boolean {
  const { name } = node;
  if (name === "pre" || name === "xmp" || name === "listing" || name === "plaintext" || traits & LISTING) {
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
  if (node.is(HEADING)) {
    if (node.marks & HAS_TEXT) node.marks |= HAS_HEADING;
  } else if (name === "table") node.marks |= HAS_TABLE;
  else if (name === "dt") markTerm(node, traits);
  else if (traits & TITLE) node.marks |= LABEL;
  else if (name === "blockquote" || (traits & BOX && /^(?:div|aside|p|dl)$/.test(name))) markBox(node);
}

function markTerm(term: Node, traits: number): void {
  if (traits & DECLARATION || find(term, (inner) => (traitsOf(inner.className) & DECLARATION) !== 0))
    term.marks |= SIGNATURE;
  const list = term.parent?.name === "div" ? term.parent.parent : term.parent;
  if (list?.name !== "dl" || !(term.marks & HAS_TEXT) || /footnote|citation/.test(list.className)) return;
  if (term.id || find(term, isAnchor)) term.marks |= ENTRY | HAS_ENTRY;
}

function isAnchor(node: Node): boolean {
  const isTarget = node.id !== "" || (node.name === "a" && node.attribute("name") !== undefined);
  return isTarget && !node.className.includes("indexterm") && !/^index-\d/.test(node.id);
}

/** A box's one heading is its title and starts no section. With more, it is a part of the page. */
function markBox(node: Node): void {
  if (node.marks & HAS_HEADING) {
    const headings = findOutermost(node, (inner) => inner.is(HEADING) && (inner.marks & HAS_HEADING) !== 0);
    if (headings.length > 1 || headings[0]?.name === "h1") return;
    for (let inner = headings[0]; inner && inner !== node.parent; inner = inner.parent)
      inner.marks &= ~HAS_HEADING;
  }
  if (node.name !== "dl") node.marks |= CALLOUT;
}
