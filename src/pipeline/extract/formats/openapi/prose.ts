/** The Markdown texts of a description, as HTML. */
import { Marked } from "marked";
import { textOf } from "../viewer/data.ts";
import { escapeHtml, heading, paragraph } from "../viewer/markup.ts";
import { type Description, isReference } from "./description.ts";

const MAY_BE_MARKUP = /[\n\\`*_~[<&#>|]|^\s*(?:[-+]|\d+[.)])\s|^ {4}/;
const TAG = /<(\/?)([a-z][a-z\d]*)(?:\s[^<>]*)?\/?>|<!--[\s\S]*?-->|</gi;
const NEEDS_NO_END = new Set("br hr img p li td th tr".split(" "));
const PAIRED = new Set(
  `a b i u s em strong code tt kbd pre sub sup del small span div ul ol dl dt dd blockquote details summary table thead
  tbody caption`.split(/\s+/),
);

/** Gives the level and the anchors of a heading in a text. Without it, a heading is only a line in bold. */
type PlaceHeading = (text: string, depth: number) => { level: number; anchors: string[] };

export class Prose {
  readonly #description: Description;
  /** Shared parameters and schemas bring the same texts again and again. */
  readonly #known = new Map<string, string>();

  constructor(description: Description) {
    this.#description = description;
  }

  blocks(value: unknown, place?: PlaceHeading): string {
    const text = textOf(isReference(value) ? this.#description.follow(value)?.value : value);
    if (!MAY_BE_MARKUP.test(text)) return paragraph(escapeHtml(text.trim()));
    if (place) return toHtml(text, place);
    const html = this.#known.get(text) ?? toHtml(text);
    this.#known.set(text, html);
    return html;
  }

  /** A label and a text, with the text's first paragraph on the label's line. */
  after(label: string, value: unknown): string {
    const html = this.blocks(value);
    const first = /^<p>([\s\S]*?)<\/p>\n?/.exec(html);
    return first ? `${label}: ${first[1]}${html.slice(first[0].length)}` : label + html;
  }
}

function toHtml(source: string, place?: PlaceHeading): string {
  const tags = source.toLowerCase();
  const count = (pattern: string): number => tags.split(new RegExp(`${pattern}[\\s>]`)).length;
  // Any other tag stays text. It is most often a placeholder, as in `Bearer <token>`, and one that is left open
  // would take in the operations after it.
  const isMarkup = (name: string): boolean =>
    NEEDS_NO_END.has(name) || (PAIRED.has(name) && count(`<${name}`) === count(`</${name}`));
  const keepMarkup = (tag: string, slash: string, name = ""): string => {
    if (/^h[1-6]$/i.test(name)) return slash ? "</b></p>" : "<p><b>";
    return tag.startsWith("<!--") ? "" : isMarkup(name.toLowerCase()) ? tag : escapeHtml(tag);
  };
  const marked = new Marked({
    renderer: {
      html: ({ text }) => text.replace(TAG, keepMarkup),
      heading({ tokens, text, depth }) {
        const html = this.parser.parseInline(tokens);
        const placed = place?.(text, depth);
        return placed ? heading(placed.level, html, placed.anchors) : paragraph(`<b>${html}</b>`);
      },
    },
  });
  return marked.parse(source, { async: false });
}
