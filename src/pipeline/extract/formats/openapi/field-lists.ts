/** Schemas as nested lists, with one line for each field. */
import { type Data, textOf } from "../viewer/data.ts";
import { code, escapeHtml, list } from "../viewer/markup.ts";
import type { LinkToExample } from "./examples.ts";
import type { Field } from "./fields.ts";
import type { Prose } from "./prose.ts";
import { notesOf, typeOf } from "./schema-notes.ts";
import type { Shape, Shapes } from "./shapes.ts";

/** A field, and what its owner knows of it besides its schema. */
export interface NotedField extends Field {
  notes?: string[];
  description?: unknown;
  /** What later lines call it, if its own label would not tell it from others. */
  title?: string;
  /** This is the schema's own section, so its fields are listed whatever their number. */
  isOwnSection?: boolean;
}

/** Which way a value travels. A schema's own section has to hold for both. */
export type Direction = "request" | "response" | "both";

interface FieldLine {
  entry: NotedField;
  depth: number;
  html: string;
  children: FieldLine[];
}

export interface SchemaTools {
  shapes: Shapes;
  prose: Prose;
  /** Gives a link to the schema's own section, and sees to it that there is one. */
  linkTo(shape: Shape, name: string): string;
  linkToExample: LinkToExample;
  /** The origins of all the shapes that some section shows. */
  shown: Set<object>;
}

/** Deeper lists would be written flat, and a field would then seem to belong to another. */
const MAX_DEPTH = 10;
/** A schema's section has the schemas inside it too, so that a reader seldom has a second link to follow. */
const SCHEMA_LINES = 200;

/** The lists of one section. It lists each schema's fields once, which also ends every cycle. */
export class FieldLists {
  readonly #tools: SchemaTools;
  /** For each schema that is listed, the line that has its fields. */
  readonly #listed = new Map<object, string>();
  #direction: Direction = "both";
  /** Whether a listed field is read-only or write-only. What is listed then holds only for its direction. */
  #hasOneWayField = false;

  constructor(tools: SchemaTools) {
    this.#tools = tools;
  }

  /**
   * A line for each entry, with its fields below it. The shallow fields come first to the `room` (a number of lines),
   * and a named schema that no longer fits is a link.
   */
  write(entries: NotedField[], room: number, direction: Direction): string[] {
    if (direction !== this.#direction && this.#hasOneWayField) this.#listed.clear();
    this.#direction = direction;
    const lineOf = (entry: NotedField, depth: number): FieldLine => ({
      entry,
      depth,
      html: "",
      children: [],
    });
    const top = entries.map((entry) => lineOf(entry, 0));
    const queue = [...top];
    for (const line of queue) {
      line.children = this.#fill(line, room - queue.length).map((field) => lineOf(field, line.depth + 1));
      for (const child of line.children) queue.push(child);
    }
    // An operation's room is its due.
    this.#tools.shapes.spend(Math.max(0, queue.length - (entries[0]?.isOwnSection ? 0 : room)));
    const htmlOf = ({ html, children }: FieldLine): string => html + list(children.map(htmlOf));
    return top.map(htmlOf);
  }

  /** The list for a schema's own section. */
  writeSchema(name: string, schema: unknown): string {
    const room = this.#tools.shapes.isSpent ? 0 : SCHEMA_LINES;
    return list(this.write([{ name, schema, isOwnSection: true }], room, "both"));
  }

  /** Writes a line's text, and gives the fields that go below it. */
  #fill(line: FieldLine, room: number): Field[] {
    const { shapes, prose, shown } = this.#tools;
    const { name, role = "", title, schema, notes = [], description, base } = line.entry;
    const label = name === undefined ? role : code(name);
    const levels = shapes.throughArrays(schema);
    for (const { origin } of levels) shown.add(origin);
    const shape = levels.at(-1) as Shape;
    const { type, fields, isLinked } = this.#expand(shape, line, title ? escapeHtml(title) : label, room);
    const [own = [], ...ofItems] = levels.map(({ keywords }) => notesOf(keywords));
    const { $ref } = shape.keywords;
    const details = [
      `${"array of ".repeat(ofItems.length)}${type}`.replace(/ of $/, ""),
      ...notes,
      this.#presenceOf(line.entry, shapes.of(schema).keywords),
      typeof $ref === "string" ? `see ${code($ref)}` : "",
      ...(base ? own.filter((note) => !notesOf(base.keywords).includes(note)) : own),
      ...ofItems.map((each) => (each.length > 0 ? `each item: ${each.join(", ")}` : "")),
    ].filter(Boolean);
    const [text, ...more] = new Set(
      [description, ...levels.map(({ keywords }) => keywords.description)].filter(Boolean),
    );
    line.html = prose.after(details.length > 0 ? `${label} (${details.join(", ")})` : label, text);
    // What the schema of a plain value says adds to what its parameter or its array says.
    if (shape.fields.length === 0) line.html += more.map((each) => prose.blocks(each)).join("");
    if (title && isLinked && !shapes.isSpent) line.html += this.#fieldNames(shape);
    return fields;
  }

  /** A whole body that is only a link still names its fields, so that a reader need not follow it for those. */
  #fieldNames({ fields }: Shape): string {
    const { shapes } = this.#tools;
    const present = fields.filter(({ name, schema }) => name && !this.#isAbsent(shapes.of(schema).keywords));
    // A name takes about a tenth of a line.
    shapes.spend(fields.length / 10);
    return list(
      present.length > 0 ? [`Fields: ${escapeHtml(present.map(({ name }) => name).join(", "))}`] : [],
    );
  }

  /** `required` holds for a read-only field only in responses, and for a write-only one only in requests. */
  #presenceOf({ required, name, notes }: NotedField, keywords: Data): string {
    const { readOnly, writeOnly } = keywords;
    // A parameter, which has notes, says for itself whether it is required.
    if (name === undefined || notes || (readOnly !== true && writeOnly !== true))
      return required ? "required" : "";
    this.#hasOneWayField = true;
    if (this.#isAbsent(keywords)) return this.#direction === "request" ? "do not send" : "never returned";
    if (!required || this.#direction !== "both") return required ? "required" : "";
    return readOnly === true ? "always in responses" : "required in requests";
  }

  #isAbsent({ readOnly, writeOnly }: Data): boolean {
    return this.#direction !== "both" && (this.#direction === "request" ? readOnly : writeOnly) === true;
  }

  /** What to call a shape, and which of its fields are listed here. `label` is its line's. */
  #expand(
    shape: Shape,
    { entry, depth }: FieldLine,
    label: string,
    room: number,
  ): { type: string; fields: Field[]; isLinked?: boolean } {
    const { shapes, linkTo } = this.#tools;
    const { keywords, origin } = shape;
    const fields = entry.base ? furtherFields(shape.fields, entry.base.fields) : shape.fields;
    const title = escapeHtml(textOf(keywords.title));
    // The title of a choice among constants says what the constant means.
    if (fields.length === 0)
      return { type: joined(entry.isAlternative ? title : "", typeOf(keywords)), fields };
    const isBare = ({ isAlternative, schema }: Field): boolean =>
      isAlternative === true && bareTypeOf(shapes.of(schema)) !== "";
    if (fields.every(isBare))
      return { type: fields.map(({ schema }) => bareTypeOf(shapes.of(schema))).join(" or "), fields: [] };
    const isOwn = entry.isOwnSection && origin === shapes.of(entry.schema).origin;
    const name = isOwn ? undefined : shape.name;
    const type = escapeHtml(name ?? "") || title || typeOf(keywords);
    const earlier = this.#listed.get(origin);
    if (earlier !== undefined) return { type: joined(type, `same fields as ${earlier}`), fields: [] };
    const fits = depth < MAX_DEPTH && (fields.length <= room || !(name || shapes.isSpent));
    if (!fits && !isOwn)
      return { type: linkTo(shape, name ?? entry.name ?? "Value"), fields: [], isLinked: true };
    if (entry.base) return { type: joined(type, "with these fields too"), fields };
    this.#listed.set(origin, label);
    return { type, fields };
  }
}

/** What a subtype adds to its base, or changes in it. */
function furtherFields(fields: Field[], inherited: Field[]): Field[] {
  const byLabel = new Map(inherited.map((field) => [field.name ?? field.role, field]));
  return fields.filter(({ name, role, schema, required }) => {
    const same = byLabel.get(name ?? role);
    return !same || same.schema !== schema || same.required !== required;
  });
}

/** The type of a schema that says nothing else. */
function bareTypeOf({ keywords, fields }: Shape): string {
  const isBare = Object.entries(keywords).every(
    ([key, value]) => /^(?:type|format)$/.test(key) || value === undefined,
  );
  return isBare && fields.length === 0 ? typeOf(keywords) : "";
}

function joined(...parts: string[]): string {
  return parts.filter(Boolean).join(", ");
}
