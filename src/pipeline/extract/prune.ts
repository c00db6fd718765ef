/** One walk over the content that drops what the theme added, and marks what is left for the Markdown writer. */
import { ruleThatDrops } from "./drop/chrome.ts";
import type { PageSetting } from "./drop/menus.ts";
import { dropHeadingOf, dropLabelOf, dropPageTool } from "./drop/phrases.ts";
import { type Unfilled, unfilledKind } from "./facts/unfilled.ts";
import { isHidden } from "./html/hidden.ts";
import {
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
import { isAnchor, isLink, isMostlyLinks } from "./html/measure.ts";
import { type Node, TEXT } from "./html/node.ts";
import type { RuleLog } from "./html/rule-log.ts";
import { BLOCK, CUSTOM, HEADING, SPAN } from "./html/tags.ts";
import { childElements, find, findOutermost, NOT_SPACE } from "./html/walk.ts";
import { markAnchoredLines } from "./normalise/anchored-lines.ts";
import { isCodeBlock } from "./normalise/code-blocks.ts";
import {
  joinDescriptions,
  keepUnderHeading,
  makeHeading,
  markMemberHeading,
  markTerm,
  putHeadingFirst,
} from "./normalise/entries.ts";
import { isNote, markNote } from "./normalise/notes.ts";
import { nameIcon, reveal } from "./normalise/stand-ins.ts";
import { partWords } from "./normalise/word-gaps.ts";
import { MAY_BE_PAGE_TOOL } from "./themes/phrases.ts";

const HAS_BLOCKS = HAS_HEADING | HAS_ENTRY | HAS_CODE_BLOCK;
const MAX_PHRASE_CHARS = 120;

/** Gives the places that a script is to fill, if there are any. */
export function prune(root: Node, page: PageSetting): Unfilled | undefined {
  const { log } = page.document;
  const walk = new Pruner(page);
  walk.visit(root);
  if (page.hasTheme) for (const text of walk.phrases) dropPageTool(text, root, log);
  markAnchoredLines(walk.anchors, root, log);
  return walk.unfilled;
}

class Pruner {
  /** What is judged once the whole content has its marks. */
  readonly anchors: Node[] = [];
  readonly phrases: Node[] = [];
  unfilled: Unfilled | undefined = undefined;
  private notesAround = 0;
  private readonly page: PageSetting;
  private readonly log: RuleLog;

  constructor(page: PageSetting) {
    this.page = page;
    this.log = page.document.log;
  }

  visit(node: Node, isRoot = true): void {
    if (this.isLeaf(node)) return;
    const isBox = node.is(BLOCK | CUSTOM) && !isRoot && isNote(node, this.notesAround > 0);
    if (isBox) this.notesAround++;
    node.marks |= this.visitChildren(node) & INHERITED;
    if (isBox) this.notesAround--;
    if (node.marks & HAS_ENTRY) joinDescriptions(node);
    if (node.attributes && node.name !== "img") {
      nameIcon(node, this.log);
      makeHeading(node);
    }
    if (isBox && node.marks & HAS_TEXT) markNote(node, this.log);
    else if (node.is(BLOCK)) markBlock(node);
    else if (node.name === "button" && node.parent?.name === "div") node.marks |= LABEL;
    else if (node.name === "img") node.marks |= HAS_IMAGE;
    else if (node.marks & HAS_TEXT && isLink(node)) node.marks |= HAS_LINK;
  }

  /** Gives the marks of the children that stay. */
  private visitChildren(parent: Node): number {
    let held = 0;
    for (let child = parent.first; child; ) {
      const { next } = child;
      if (child.tag === TEXT) {
        const { text, previous } = child;
        if (!(held & HAS_TEXT) && NOT_SPACE.test(text)) held |= HAS_TEXT;
        if (text.length > 3 && text.length < MAX_PHRASE_CHARS && MAY_BE_PAGE_TOOL.test(text))
          this.phrases.push(child);
        if (previous) partWords(previous, child, this.log);
      } else if (this.stays(child)) {
        if ((child.id || child.name === "a") && !child.is(HEADING) && isAnchor(child))
          this.anchors.push(child);
        this.visit(child, false);
        held |= child.marks;
        if (child.previous) partWords(child.previous, child, this.log);
      }
      child = next;
    }
    return held;
  }

  private stays(node: Node): boolean {
    const { log } = this;
    if (node.is(BLOCK) || node.traits.loading) this.countIfUnfilled(node);
    if (node.tag !== SPAN) reveal(node, log);
    const rule = ruleThatDrops(node, this.page);
    if (rule === "menu" || rule === "contents" || rule === "theme-role") dropLabelOf(node, log);
    else if (rule === "theme-name" && node.traits.headedChrome) dropHeadingOf(node, log);
    if (rule) log.drop(node, rule);
    // A permalink stays without its text, as it tells which of a heading's ids is meant to be linked.
    else if (node.traits.permalink && (node.previous || node.next)) log.empty(node, "permalink");
    return rule === undefined;
  }

  private countIfUnfilled(node: Node): void {
    const kind = unfilledKind(node);
    // A mark that is hidden waits for a click or a search, and not for the page's text.
    if (!kind || (kind === "loadingMarks" && node.attributes && isHidden(node))) return;
    this.unfilled ??= { panels: 0, loadingMarks: 0 };
    this.unfilled[kind]++;
  }

  /** Marks code blocks and formulas, whose insides follow rules of their own. */
  private isLeaf(node: Node): boolean {
    const { name } = node;
    if (isCodeBlock(node)) {
      node.marks |= CODE_BLOCK | HAS_CODE_BLOCK | HAS_TEXT;
    } else if (name === "math" || name === "script" || (node.traits.formula && isFormula(node))) {
      for (const link of findOutermost(node, ({ traits }) => traits.permalink))
        this.log.drop(link, "permalink");
      this.log.rewrite(node, "formula");
      node.marks |= MATH | HAS_TEXT;
    } else return false;
    return true;
  }
}

/** A class such as `math` is also given to whole articles, for their subject. */
function isFormula(node: Node): boolean {
  if (node.name === "img") return false;
  const blocks = findOutermost(node, (inner) => inner.is(BLOCK));
  return (
    blocks.length === 0 || (blocks.length === 1 && find(node, (inner) => inner.name === "img") !== undefined)
  );
}

function markBlock(node: Node): void {
  const { name, traits } = node;
  if (!(node.marks & (HAS_HEADING | HAS_ENTRY)) && isFigure(node)) node.marks |= FIGURE;
  if (node.is(HEADING)) {
    if (node.marks & HAS_TEXT) node.marks |= HAS_HEADING;
    markMemberHeading(node);
  } else if (name === "table") node.marks |= HAS_TABLE;
  else if (name === "dl" && (traits.fieldList || isListOfLinks(node))) node.marks |= NO_ENTRIES;
  else if (name === "article") keepUnderHeading(node);
  else if (name === "section" && node.id && node.marks & HAS_HEADING) putHeadingFirst(node);
  else if (name === "dt") markTerm(node);
  else if (traits.declaration && name === "div" && !(node.marks & HAS_BLOCKS)) node.marks |= SIGNATURE;
  else if ((traits.noteTitle || traits.rubric) && !(node.marks & HAS_BLOCKS)) node.marks |= LABEL;
}

function isListOfLinks(list: Node): boolean {
  return ((childElements(list)[0]?.marks ?? 0) & (HAS_LINK | HAS_ENTRY)) === HAS_LINK && isMostlyLinks(list);
}

function isFigure(node: Node): boolean {
  if (node.name !== "div") return node.name === "table" || node.name === "figure";
  const wrapsOne = (node.marks & (HAS_TABLE | HAS_IMAGE)) !== 0 && childElements(node).length === 1;
  return wrapsOne || node.traits.captioned;
}
