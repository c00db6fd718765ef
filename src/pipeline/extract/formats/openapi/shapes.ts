/** Schemas with their `$ref`s followed and their `allOf`s merged. */
import { type Data, dataOf, entriesOf, isData, listOf, textOf } from "../viewer/data.ts";
import { type Description, isReference } from "./description.ts";

export interface Shape {
  keywords: Data;
  /** The schema that gives it its fields. Two uses of one schema have the same origin. */
  origin: object;
  /** The name that a `$ref` knows the origin by. */
  name?: string;
}

/** A part of a value: a property, an item of a tuple, or one of several alternatives. */
export interface Field {
  name?: string;
  /** Says what the part is, if it has no name. */
  role?: string;
  required?: boolean;
  isAlternative?: boolean;
  schema: unknown;
}

export class Shapes {
  readonly #description: Description;
  readonly #known = new Map<object, Shape>();

  constructor(description: Description) {
    this.#description = description;
  }

  of(value: unknown): Shape {
    const schema = dataOf(value);
    const known = this.#known.get(schema);
    if (known) return known;
    // A schema that extends itself finds this entry, and stops there.
    this.#known.set(schema, { keywords: {}, origin: schema });
    const shape = this.#merge(schema);
    this.#known.set(schema, shape);
    return shape;
  }

  /** The shapes from a value down through its arrays: an array of arrays of pets gives three. */
  throughArrays(value: unknown): Shape[] {
    const shapes = [this.of(value)];
    for (const { keywords } of shapes) {
      const items = isData(keywords.items) && this.of(keywords.items);
      if (items && !shapes.includes(items)) shapes.push(items);
    }
    return shapes;
  }

  #merge(schema: Data): Shape {
    const target = isReference(schema) ? this.#description.follow(schema) : undefined;
    const parts = listOf(schema.allOf).map((part) => this.of(part));
    if (target) {
      const shape = this.of(target.value);
      parts.push({ ...shape, name: shape.name ?? target.name });
    }
    if (parts.length === 0) return { keywords: schema, origin: schema };
    const { $ref: _ref, allOf: _allOf, ...own } = schema;
    const all = [...parts.map(({ keywords }) => keywords), own];
    const keywords: Data = Object.assign({}, ...all, {
      properties: mergedProperties(all),
      required: all.flatMap(({ required }) => listOf(required)),
    });
    const adds = (each: Data): boolean => fieldsOf(each).length > 0 || listOf(each.required).length > 0;
    const [only, second] = parts.length === 1 ? parts : parts.filter((part) => adds(part.keywords));
    return only && !second && !adds(own) ? { ...only, keywords } : { keywords, origin: schema };
  }
}

/** A property that several parts describe has all that they say of it. */
function mergedProperties(parts: Data[]): Data {
  const merged = new Map<string, unknown>();
  for (const [name, schema] of parts.flatMap(({ properties }) => entriesOf(properties))) {
    const earlier = merged.get(name);
    merged.set(name, earlier && earlier !== schema ? { allOf: [earlier, schema] } : schema);
  }
  return Object.fromEntries(merged);
}

export function fieldsOf(keywords: Data): Field[] {
  const required = listOf(keywords.required).map(textOf);
  const numbered = (role: string, schemas: unknown, isAlternative = true): Field[] =>
    listOf(schemas).map((schema, index) => ({ role: `${role} ${index + 1}`, schema, isAlternative }));
  const others = keywords.additionalProperties;
  return [
    ...entriesOf(keywords.properties).map(([name, schema]) => ({
      name,
      schema,
      required: required.includes(name),
    })),
    ...entriesOf(keywords.patternProperties).map(([pattern, schema]) => ({
      role: `Keys that match ${pattern}`,
      schema,
    })),
    ...(entriesOf(others).length > 0 ? [{ role: "Any key", schema: others }] : []),
    ...numbered("Item", keywords.prefixItems ?? keywords.items, false),
    ...numbered("Choice", keywords.oneOf),
    ...numbered("Non-exclusive choice", keywords.anyOf),
  ];
}
