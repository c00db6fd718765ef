import type { Link, PageBody } from "../../model/page.ts";
import type { Document } from "../html/document.ts";
import { SIGNATURE } from "../html/marks.ts";
import { isAnchor } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { CUSTOM } from "../html/tags.ts";
import { isInside } from "../html/walk.ts";
import type { AnchorTarget } from "./anchors.ts";
import { Blocks } from "./blocks.ts";
import { paragraphOf } from "./escape.ts";
import type { Run } from "./inline.ts";
import { Outline } from "./outline.ts";
import { type Lines, Paragraph } from "./paragraph.ts";

/** Quotes and lists deeper than this are written flat: each level lengthens every line inside it. */
const MAX_NESTING = 12;

/** What the handlers of elements write to: it keeps Markdown, plain text, links and sections in step. */
export class MarkdownWriter {
  readonly paragraph = new Paragraph();
  readonly blocks = new Blocks();
  readonly outline: Outline;
  readonly log: RuleLog;
  /** The blocks of the table cell being written. */
  cell: Lines | undefined = undefined;
  /** In a heading or a signature, where a block's edge is only a space. */
  singleLine = false;
  inSignature = false;
  /** In a heading: the fragments that its links lead to. */
  permalinks: string[] | undefined = undefined;
  /** Ids with no text after them yet. They lead to what comes next, which may be a new section. */
  pendingTargets: AnchorTarget[] = [];
  /** What the paragraph being gathered starts with, if it is a task. */
  taskBox = "";
  /** The next block is the first of a list item. */
  opensItem = false;
  /** The meanings of the abbreviations that were written. */
  readonly speltOut = new Set<string>();
  /** How many handlers are running, one inside another. */
  handlerDepth = 0;
  /** Where the first block starts that was written since this was last cleared. */
  firstBlockAt: number | undefined = undefined;
  /** If this is set, it gets the index of the section that each node is written to. */
  sectionOf: Map<Node, number> | undefined = undefined;
  /** No block of the table or figure that is being written is out yet. */
  private inFigure = false;
  /** The ids that lead to the next block. */
  private placeIds: string[] = [];
  private readonly figures: PageBody["figures"] = [];
  private readonly writeNode: (node: Node, writer: MarkdownWriter) => void;
  private readonly links: Link[] = [];
  private readonly targets: Map<string, Node>;
  private readonly root: Node;

  constructor(
    root: Node,
    title: string,
    { targets, log }: Document,
    write: (node: Node, writer: MarkdownWriter) => void,
  ) {
    this.outline = new Outline(title);
    this.root = root;
    this.targets = targets;
    this.log = log;
    this.writeNode = write;
  }

  write(node: Node): void {
    this.writeNode(node, this);
  }

  children(parent: Node): void {
    for (let child = parent.first; child; child = child.next) this.writeNode(child, this);
  }

  /** Whether blocks are written as blocks here. */
  get inFlow(): boolean {
    return !this.cell && !this.singleLine;
  }

  get canNest(): boolean {
    return this.inFlow && this.blocks.depth < MAX_NESTING;
  }

  get offset(): number {
    return this.blocks.markdown.length;
  }

  /** Notes the ids of an element, if a browser would go to it for them. */
  noteTargets(node: Node): void {
    if (node.id && this.ownsId(node)) this.pendingTargets.push({ id: node.id, node });
    const name = node.name === "a" ? node.attribute("name") : undefined;
    if (name && name !== node.id && this.targets.get(name) === node)
      this.pendingTargets.push({ id: name, node });
  }

  /** Of the elements with one id, the first has it. One that is no part of the content does not count. */
  private ownsId(node: Node): boolean {
    const first = this.targets.get(node.id);
    if (first === node || !first || isInside(first, this.root)) return first === node;
    this.targets.set(node.id, node);
    return true;
  }

  /** Gives the pending ids to the current section. A heading keeps them, to choose its anchor from. */
  settleTargets(opensBlock = false): void {
    if (this.pendingTargets.length === 0 || this.permalinks) return;
    for (const target of this.pendingTargets) {
      this.outline.current.section.ids.push(target.id);
      if (this.inFigure || (opensBlock && this.marksPlace(target))) this.placeIds.push(target.id);
    }
    this.pendingTargets = [];
  }

  /** Whether reading from an id should start at the block that it opens. A section's first block is read with its heading, unless it is an item. */
  private marksPlace({ node }: AnchorTarget): boolean {
    const isOneOfSeveral = this.offset > 0 && (node.name === "li" || node.is(CUSTOM));
    return this.inFlow && (isOneOfSeveral || this.outline.current.section.text !== "") && isAnchor(node);
  }

  /** Takes an element's id back from the current section, for the section that is about to start. */
  reclaimTarget(node: Node): void {
    const { ids } = this.outline.current.section;
    const at = ids.lastIndexOf(node.id);
    if (at < 0 || this.targets.get(node.id) !== node) return;
    ids.splice(at, 1);
    if (this.figures.at(-1)?.id === node.id) this.figures.pop();
    this.noteTargets(node);
  }

  text(text: string): void {
    const opensBlock = this.paragraph.isEmpty;
    if (this.paragraph.addText(text)) this.settleTargets(opensBlock);
  }

  add(kind: Run["kind"], text: string, source?: string): void {
    const opensBlock = this.paragraph.isEmpty;
    this.paragraph.add(kind, text, source);
    this.settleTargets(opensBlock);
  }

  /** Writes an element's content with a space for each break; a signature's as one code span, without links. */
  oneLine(node: Node): void {
    const { paragraph, singleLine, inSignature } = this;
    const { code, emphasis } = paragraph;
    this.singleLine = true;
    this.inSignature ||= (node.marks & SIGNATURE) !== 0;
    if (this.inSignature) paragraph.code ??= node;
    paragraph.emphasis = "";
    this.children(node);
    paragraph.code = code;
    paragraph.emphasis = emphasis;
    this.singleLine = singleLine;
    this.inSignature = inSignature;
  }

  takeLines(): Lines {
    const section = this.outline.current.index;
    return this.paragraph.take(this.cell !== undefined, (href, text) =>
      this.links.push({ href, text, section }),
    );
  }

  /** Ends the paragraph being gathered. */
  endBlock(): void {
    const { taskBox } = this;
    this.taskBox = "";
    if (this.singleLine) this.paragraph.addSpace();
    if (this.singleLine || this.paragraph.isEmpty) return;
    if (this.opensItem && !this.cell) this.outline.addItem(this.paragraph.opensWithCode, this.blocks.depth);
    const { markdown, plain } = this.takeLines();
    if (this.cell) {
      for (const line of markdown) this.cell.markdown.push(line);
      this.cell.plain += this.cell.plain ? ` ${plain}` : plain;
    } else {
      this.block(taskBox + paragraphOf(markdown));
      this.outline.addText(plain);
    }
  }

  /** Writes a block of Markdown. The caller adds its plain text to the outline. */
  block(markdown: string): void {
    const start = this.blocks.write(markdown);
    this.firstBlockAt ??= start;
    this.opensItem = false;
    this.inFigure = false;
    if (this.placeIds.length === 0) return;
    for (const id of this.placeIds) this.figures.push({ id, start });
    this.placeIds = [];
  }

  /** Runs `write` for a table or figure. The ids that are met up to its first block lead to that block. */
  figure(write: () => void): void {
    this.endBlock();
    if (this.inFlow) this.inFigure = true;
    write();
    this.endBlock();
    if (!this.inFlow) return;
    this.inFigure = false;
    this.placeIds = [];
  }

  finish(): PageBody {
    this.endBlock();
    this.settleTargets();
    const { links, figures } = this;
    return { markdown: this.blocks.markdown, links, sections: this.outline.finish(this.offset), figures };
  }
}
