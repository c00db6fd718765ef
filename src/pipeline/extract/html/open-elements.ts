import { UnreadableFile } from "../../model/source.ts";
import { Node } from "./node.ts";
import { FORMATTING, SCOPE, SPECIAL, TABLE_FRAME, type Tag } from "./tags.ts";

const MAX_DEPTH = 2000;

/** The HTML standard's stack of open elements. */
export class OpenElements {
  current: Node;
  private readonly root: Node;
  private readonly stack: Node[];
  /** How many of each tag are open, so that most searches of the stack never start. */
  private readonly counts: number[] = new Array(256).fill(0);

  constructor(root: Node) {
    this.root = root;
    this.current = root;
    this.stack = [root];
  }

  get depth(): number {
    return this.stack.length;
  }

  at(position: number): Node {
    return this.stack[position] ?? this.root;
  }

  push(node: Node): void {
    // <html> and <body> are not the page's own nesting.
    if (this.stack.length >= MAX_DEPTH + 2) {
      throw new UnreadableFile(`Its elements are nested more than ${MAX_DEPTH.toLocaleString("en")} deep.`);
    }
    this.stack.push(node);
    this.current = node;
    this.counts[node.tag.index] = (this.counts[node.tag.index] ?? 0) + 1;
  }

  /** Closes the element at `position` and all inside it. Position 0 means "not found", and closes nothing. */
  closeFrom(position: number): void {
    if (position < 1) return;
    const { stack, counts } = this;
    while (stack.length > position) {
      const { index } = this.current.tag;
      counts[index] = (counts[index] ?? 1) - 1;
      stack.pop();
      this.current = this.at(stack.length - 1);
    }
  }

  /** The position of the innermost open `tag`, or 0 if an element with `barrier` flags or tag comes first. */
  find(tag: Tag, barrier: number, barrierTag?: Tag, otherBarrierTag?: Tag): number {
    if (!this.counts[tag.index]) return 0;
    for (let position = this.stack.length - 1; position > 0; position--) {
      const open = this.at(position).tag;
      if (open === tag) return position;
      if (open.flags & barrier || open === barrierTag || open === otherBarrierTag) break;
    }
    return 0;
  }

  /** The position of the innermost element that passes, or 0. */
  findLast(test: (node: Node) => boolean): number {
    return Math.max(0, this.stack.findLastIndex(test));
  }

  /** Puts `node` in the current element or, if that is a table's frame, before the table. */
  place(node: Node): void {
    if (!this.current.is(TABLE_FRAME)) {
      this.current.insert(node);
      return;
    }
    if (this.current.name === "colgroup") this.closeFrom(this.depth - 1);
    let table = /^(?:script|style|template)$/.test(node.name) ? undefined : this.current;
    while (table && table.name !== "table") table = table.parent;
    if (table?.parent) table.parent.insert(node, table);
    else this.current.insert(node);
  }

  /**
   * Ends a formatting element as the standard's adoption agency does: blocks that are still open inside it
   * move out and stay open, and what they hold so far keeps the formatting.
   */
  closeFormatting(tag: Tag): void {
    const position = this.find(tag, SCOPE);
    if (position === 0) return;
    const formatting = this.at(position);
    const inside = this.stack.slice(position + 1);
    this.closeFrom(position);
    const lastBlock = inside.findLastIndex((node) => node.is(SPECIAL));
    for (const node of inside.slice(0, lastBlock + 1)) {
      if (!node.is(SPECIAL | FORMATTING)) continue;
      const moved = node.is(SPECIAL) ? node : copy(node);
      if (moved.first) moved.insert(copy(formatting).adopt(moved));
      this.place(moved);
      this.push(moved);
    }
  }
}

function copy(original: Node): Node {
  const node = new Node(original.tag);
  node.className = original.className;
  node.attributes = original.attributes;
  return node;
}
