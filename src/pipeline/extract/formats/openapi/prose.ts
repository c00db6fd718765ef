/** The Markdown texts of a description, as HTML. */
import { htmlOf, parseMarkdown, redrawHeadings } from "../markdown/parser.ts";
import type { MarkdownOptions } from "../markdown/reading.ts";
import type { WrittenTag } from "../markdown/tag.ts";
import { type Data, textOf } from "../viewer/data.ts";
import { escapeHtml, heading, paragraph } from "../viewer/markup.ts";
import type { Description } from "./description.ts";
import { isReference } from "./referenced-files.ts";

const MAY_BE_MARKUP = /[\n\\`*_~[<&#>|$]|^\s*(?:[-+]|\d+[.)])\s|^ {4}/;

/** Gives the level and the anchors of a heading in a text. Without it, a heading is only a line in bold. */
type PlaceHeading = (text: string, depth: number) => { level: number; anchors: string[] };

export class Prose {
  readonly #description: Description;
  /** Shared parameters and schemas bring the same texts again and again. */
  readonly #known = new Map<string, string>();

  readonly #drawSchema: (attributes: Data) => string;
  #isInSchema = false;

  constructor(description: Description, drawSchema: (attributes: Data) => string) {
    this.#description = description;
    this.#drawSchema = drawSchema;
  }

  blocks(value: unknown, place?: PlaceHeading): string {
    const text = textOf(isReference(value) ? this.#description.follow(value)?.value : value);
    if (!MAY_BE_MARKUP.test(text)) return paragraph(escapeHtml(text.trim()));
    if (place) return toHtml(text, this.#drawTag, place);
    const html = this.#known.get(text) ?? toHtml(text, this.#drawTag);
    this.#known.set(text, html);
    return html;
  }

  /** Redoc's own tags. The security schemes have a section anyway, and a schema's text cannot draw a schema again. */
  #drawTag = ({ name, attributes }: WrittenTag): string | undefined => {
    if (/^(?:SecurityDefinitions|security-definitions)$/.test(name)) return "";
    if (!/^(?:SchemaDefinition|ObjectDescription)$/.test(name) || this.#isInSchema) return undefined;
    this.#isInSchema = true;
    const html = this.#drawSchema(Object.fromEntries(attributes));
    this.#isInSchema = false;
    return html;
  };

  /** A label and a text, with the text's first paragraph on the label's line. */
  after(label: string, value: unknown): string {
    const html = this.blocks(value);
    const first = /^<p>([\s\S]*?)<\/p>\n?/.exec(html);
    return first ? `${label}: ${first[1]}${html.slice(first[0].length)}` : label + html;
  }
}

function toHtml(source: string, drawTag: MarkdownOptions["drawTag"], place?: PlaceHeading): string {
  const tokens = parseMarkdown(source, { drawTag });
  // A heading that is written in HTML has no anchor in any viewer, and must not end the operation that it is in.
  for (const token of tokens.flatMap((block) => block.children ?? block)) {
    if (token.type.startsWith("html_"))
      token.content = token.content.replace(/<(\/?)h[1-6]\b[^>]*>/g, (_, end) =>
        end ? "</b></p>" : "<p><b>",
      );
  }
  redrawHeadings(tokens, (depth, html, text) => {
    const placed = place?.(text, depth);
    return placed ? heading(placed.level, html, placed.anchors) : paragraph(`<b>${html}</b>`);
  });
  return htmlOf(tokens);
}
