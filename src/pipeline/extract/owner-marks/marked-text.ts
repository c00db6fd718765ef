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

/** A text node, or the attributes of an element. */
interface TextPiece {
  node: Node;
  text: string;
  weight: number;
  /** The block that holds a text node. Attributes have none. */
  block?: Node;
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
    for (let node: Node | undefined = root; node; ) {
      if (ignored.has(node)) {
        node = after(node, root);
        continue;
      }
      // The innermost weight counts, as in Pagefind.
      const weight = (node.attributes && weightOf(node)) ?? weights.get(node.parent) ?? 1;
      if (node.first) weights.set(node, weight);
      if (node.tag === TEXT) {
        const block = closest(node, (outer) => outer.is(BLOCK)) ?? root;
        this.#pieces.push({ node, text: node.text, weight, block });
      } else if (node.attributes) {
        for (const text of attributesToIndex(node)) this.#pieces.push({ node, text, weight });
      }
      node = following(node, root);
    }
  }

  /** Adds the attributes to their sections' plain text, and notes which text has a weight. */
  addTo(sections: Section[]): void {
    let section = sections[0] as Section;
    let last: TextPiece | undefined;
    for (const piece of this.#pieces) {
      const { node, text, weight, block } = piece;
      const place = this.#placeOf(block ? node : firstText(node));
      // Text that was pruned is in no section. Attributes stay, with the text before them if need be.
      if (place === undefined && block) continue;
      const before = section;
      section = sections[place ?? -1] ?? section;
      // An image's `alt` is in the text already.
      if (!block && !section.text.includes(text)) section.text += section.text ? `\n\n${text}` : text;
      if (weight !== 1) {
        section.weights ??= [];
        const goesOn = block && section === before && last?.block === block && last.weight === weight;
        const open = goesOn ? section.weights.at(-1) : undefined;
        if (open) open[0] += node.previous?.name === "br" ? ` ${text}` : text;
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

function attributesToIndex(node: Node): string[] {
  return markValues(node, "index-attrs")
    .flatMap((list) => list.split(","))
    .map((name) => cleanLine(namedAttribute(node, name)))
    .filter(Boolean);
}
