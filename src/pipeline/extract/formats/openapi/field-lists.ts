/** Schemas as nested lists, with one line for each field. */
import { textOf } from "../viewer/data.ts";
import { code, escapeHtml, list } from "../viewer/markup.ts";
import type { Prose } from "./prose.ts";
import { notesOf, typeOf } from "./schema-notes.ts";
import { type Field, fieldsOf, type Shape, type Shapes } from "./shapes.ts";

/** A field, and what its owner knows of it besides its schema. */
export interface Entry extends Field {
  notes?: string[];
  description?: unknown;
  /** What later lines call it, if its own label would not tell it from others. */
  title?: string;
}

interface Line {
  entry: Entry;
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
  write(entries: Entry[], room: number): string[] {
    const lineOf = (entry: Entry): Line => ({ entry, html: "", children: [] });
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
    const { shapes, prose, linkTo, shown } = this.#tools;
    const { name, role = "", required, schema, notes = [], description } = line.entry;
    const label = name === undefined ? escapeHtml(role) : code(name);
    const levels = shapes.throughArrays(schema);
    const shape = levels.at(-1) as Shape;
    for (const { origin } of levels) shown.add(origin);
    let fields = fieldsOf(shape.keywords);
    const title = escapeHtml(shape.name ?? textOf(shape.keywords.title));
    let type = fields.length > 0 && title ? title : typeOf(shape.keywords);
    const earlier = this.#listed.get(shape.origin);
    if (earlier !== undefined) type += `${type && ", "}same fields as ${earlier}`;
    else if (fields.length > Math.max(room, 0) && shape.name) type = linkTo(shape);
    else if (fields.length > 0) this.#listed.set(shape.origin, escapeHtml(line.entry.title ?? "") || label);
    if (earlier !== undefined || !this.#listed.has(shape.origin)) fields = [];

    const { $ref } = shape.keywords;
    const details = [
      "array of ".repeat(levels.length - 1) + (type || (levels.length > 1 ? "any" : "")),
      ...notes,
      required ? "required" : "",
      typeof $ref === "string" ? `see ${code($ref)}` : "",
      ...levels.flatMap(({ keywords }) => notesOf(keywords)),
    ].filter(Boolean);
    const text = description ?? levels.map(({ keywords }) => keywords.description).find(Boolean);
    line.html = prose.after(details.length > 0 ? `${label} (${details.join(", ")})` : label, text);
    return fields;
  }
}
