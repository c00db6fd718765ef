/** Schemas as nested lists, with one line for each field. */
import { type Data, textOf } from "../viewer/data.ts";
import { code, escapeHtml, list } from "../viewer/markup.ts";
import type { Prose } from "./prose.ts";
import { notesOf, typeOf } from "./schema-notes.ts";
import { type Field, fieldsOf, type Shape, type Shapes } from "./shapes.ts";

/** A field, and what its owner knows of it besides its schema. */
export interface NotedField extends Field {
  notes?: string[];
  description?: unknown;
  /** What later lines call it, if its own label would not tell it from others. */
  title?: string;
}

interface Line {
  entry: NotedField;
  html: string;
  children: Line[];
}

export interface SchemaTools {
  shapes: Shapes;
  prose: Prose;
  /** Gives a link to the schema's own section, and sees to it that there is one. */
  linkTo(shape: Shape): string;
  /** The origins of all the shapes that some section shows. */
  shown: Set<object>;
}

/** The lists of one section. It lists each schema's fields once, which also ends every cycle. */
export class FieldLists {
  readonly #tools: SchemaTools;
  /** For each schema that is listed, the line that has its fields. */
  readonly #listed = new Map<object, string>();

  constructor(tools: SchemaTools) {
    this.#tools = tools;
  }

  /**
   * A line for each entry, with its fields below it. The shallow fields come first to the `room` (a number of lines),
   * and a named schema that no longer fits is a link.
   */
  write(entries: NotedField[], room: number): string[] {
    const lineOf = (entry: NotedField): Line => ({ entry, html: "", children: [] });
    const top = entries.map(lineOf);
    const queue = [...top];
    for (const line of queue) {
      const fields = this.#fill(line, room - queue.length);
      line.children = fields.map(lineOf);
      for (const child of line.children) queue.push(child);
    }
    const htmlOf = ({ html, children }: Line): string => html + list(children.map(htmlOf));
    return top.map(htmlOf);
  }

  /** Writes a line's text, and gives the fields that go below it. */
  #fill(line: Line, room: number): Field[] {
    const { shapes, prose, shown } = this.#tools;
    const { name, role = "", title, required, schema, notes = [], description } = line.entry;
    const label = name === undefined ? escapeHtml(role) : code(name);
    const levels = shapes.throughArrays(schema);
    for (const { origin } of levels) shown.add(origin);
    const shape = levels.at(-1) as Shape;
    const { type, fields, linked } = this.#expand(shape, title ? escapeHtml(title) : label, room);
    const [own = [], ...ofItems] = levels.map(({ keywords }) => notesOf(keywords));
    const { $ref } = shape.keywords;
    const details = [
      `${"array of ".repeat(ofItems.length)}${type}`.replace(/ of $/, ""),
      ...notes,
      required ? "required" : "",
      typeof $ref === "string" ? `see ${code($ref)}` : "",
      ...own,
      ...ofItems.map((each) => (each.length > 0 ? `each item: ${each.join(", ")}` : "")),
    ].filter(Boolean);
    const text = description ?? levels.map(({ keywords }) => keywords.description).find(Boolean);
    line.html = prose.after(details.length > 0 ? `${label} (${details.join(", ")})` : label, text);
    // A whole body that is only a link still names its fields, so that a reader need not follow it for those.
    const names = title ? (linked ?? []).flatMap((field) => field.name ?? []) : [];
    if (names.length > 0) line.html += list([`Fields: ${escapeHtml(names.join(", "))}`]);
    return fields;
  }

  /** What to call a shape, and which of its fields are listed here or only linked. `label` is its line's. */
  #expand(shape: Shape, label: string, room: number): { type: string; fields: Field[]; linked?: Field[] } {
    const { shapes, linkTo } = this.#tools;
    const fields = fieldsOf(shape.keywords);
    if (fields.length === 0) return { type: typeOf(shape.keywords), fields };
    const bare = fields.map(
      ({ isAlternative, schema }) => isAlternative && bareTypeOf(shapes.of(schema).keywords),
    );
    if (bare.every(Boolean)) return { type: bare.join(" or "), fields: [] };
    const type = escapeHtml(shape.name ?? textOf(shape.keywords.title)) || typeOf(shape.keywords);
    const earlier = this.#listed.get(shape.origin);
    if (earlier !== undefined) return { type: `${type}${type && ", "}same fields as ${earlier}`, fields: [] };
    if (shape.name && fields.length > room) return { type: linkTo(shape), fields: [], linked: fields };
    this.#listed.set(shape.origin, label);
    return { type, fields };
  }
}

/** The type of a schema that says nothing else. */
function bareTypeOf(keywords: Data): string {
  return Object.keys(keywords).every((key) => key === "type" || key === "format") ? typeOf(keywords) : "";
}
