/**
 * The marks that change what a search makes of some text: a weight, and attributes to index. They are read from the
 * page as it was written, as pruning drops some of their elements, and go to their sections once those are written.
 */
import type { Section } from "../../model/page.ts";
import { cleanLine, oneLine } from "../../plumbing/text.ts";
import type { Content } from "../find/content.ts";
import { isContentIgnored } from "../find/ignored.ts";
import type { Document } from "../html/document.ts";
import { PAGE_TITLE } from "../html/marks.ts";
import { type Node, TEXT } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { after, closest, firstText, following } from "../html/walk.ts";
import { markValues, namedAttribute, weightOf } from "./attributes.ts";
import { textOf } from "./captures.ts";

interface TextPiece {
  /**
   * `text` is a text node. `attribute` is searched although it is not shown. `keywords` is all the text of an element
   * with a high weight, and counts only if that was pruned: sites hide words for their search in this way.
   */
  kind: "text" | "attribute" | "keywords";
  node: Node;
  text: string;
  weight: number;
  /** For a text node, the block that holds it. For an element, its first text. */
  near?: Node;
}

export class MarkedText {
  /** The section that the writer was in when it came to a node. */
  readonly sectionOf = new Map<Node, number>();
  readonly #pieces: TextPiece[] = [];

  /** Gives nothing for a page without such marks, which then costs no walk. */
  static of({ marked }: Document, content: Content, ignored: Set<Node>): MarkedText | undefined {
    const isMarked = (node: Node): boolean =>
      weightOf(node) !== undefined || markValues(node, "index-attrs").length > 0;
    return marked.some(isMarked) && !isContentIgnored(ignored, content)
      ? new MarkedText(content.root, ignored)
      : undefined;
  }

  private constructor(root: Node, ignored: Set<Node>) {
    const around = closest(root, (node) => weightOf(node) !== undefined);
    const weights = new Map([[root.parent, (around && weightOf(around)) ?? 1]]);
    for (
      let node: Node | undefined = root;
      node;
      node = (ignored.has(node) ? after : following)(node, root)
    ) {
      if (ignored.has(node)) continue;
      const own = node.attributes && weightOf(node);
      // The innermost weight counts, as in Pagefind.
      const weight = own ?? weights.get(node.parent) ?? 1;
      if (node.first) weights.set(node, weight);
      if (node.tag === TEXT)
        this.#pieces.push({ kind: "text", node, text: node.text, weight, near: closest(node, isBlock) });
      for (const text of node.attributes ? attributesToIndex(node) : [])
        this.#pieces.push({ kind: "attribute", node, text, weight, near: firstText(node) });
      if (own && own > 1)
        this.#pieces.push({
          kind: "keywords",
          node,
          text: textOf(node, ignored),
          weight,
          near: firstText(node),
        });
    }
  }

  /** Adds what is not shown to the sections' plain text, and notes which text has a weight. */
  addTo(sections: Section[]): void {
    let section = sections[0] as Section;
    let last: TextPiece | undefined;
    for (const piece of this.#pieces) {
      const { kind, node, text, weight, near } = piece;
      const place = this.#placeOf(kind === "text" ? node : near);
      if (kind === "text" && place === undefined) continue;
      if (kind === "keywords" && (place ?? this.#placeOf(node)) !== undefined) continue;
      // What has no place of its own goes with the text before it.
      section = sections[place ?? -1] ?? section;
      // An image's `alt` is in the text already.
      if (kind !== "text" && !section.text.includes(text))
        section.text += section.text ? `\n\n${text}` : text;
      if (weight !== 1) {
        section.weights ??= [];
        // Markup may stand inside a word.
        const goesOn =
          kind === "text" && last?.kind === "text" && last.near === near && last.weight === weight;
        const open = goesOn && node.previous?.name !== "br" ? section.weights.at(-1) : undefined;
        if (open) open[0] += text;
        else section.weights.push([text, weight]);
      }
      last = piece;
    }
    for (const each of sections)
      each.weights &&= each.weights
        .map(([text, weight]): [string, number] => [oneLine(text), weight])
        .filter(([text]) => text);
  }

  #placeOf(node: Node | undefined): number | undefined {
    const written = closest(node, (each) => this.sectionOf.has(each));
    return written && (written.marks & PAGE_TITLE ? 0 : this.sectionOf.get(written));
  }
}

function isBlock(node: Node): boolean {
  return node.is(BLOCK);
}

function attributesToIndex(node: Node): string[] {
  return markValues(node, "index-attrs")
    .flatMap((list) => list.split(","))
    .map((name) => cleanLine(namedAttribute(node, name)))
    .filter(Boolean);
}
