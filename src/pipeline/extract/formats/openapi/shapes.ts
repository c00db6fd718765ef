/** Schemas with their `$ref`s followed and their `allOf`s merged. */
import { type Data, isData, listOf } from "../viewer/data.ts";
import type { Description } from "./description.ts";
import { type Field, fieldsOf, Subtypes } from "./fields.ts";
import { mergeParts, withPlainBounds } from "./merge.ts";
import { isReference } from "./referenced-files.ts";

export interface Shape {
  keywords: Data;
  fields: Field[];
  /** The schema that gives it its fields. Two uses of one schema have the same origin. */
  origin: object;
  /** The name that a `$ref` knows the origin by. */
  name?: string;
}

/** A schema that another one refers to or is all of. */
interface SchemaPart {
  schema: Data;
  parent?: SchemaPart;
  depth: number;
  /** The nearest part, from this one up, that a `$ref` led to. */
  named?: { schema: Data; name: string };
}

/**
 * Merging and repeating can make a text of any length from a small description. So that work has an allowance, in
 * fields, which grows with the description. Once it is spent, schemas link to each other.
 */
const BASE_ALLOWANCE = 50_000;
const ALLOWANCE_PER_OBJECT = 5;
/** Enough to see through the usual wrappers around a `$ref`. */
const MAX_PARTS_WHEN_SPENT = 4;
const MAX_ARRAY_LEVELS = 5;
/** The schema `false`, which no value matches. */
export const NOTHING: Data = {};
const ANYTHING: Data = {};

export class Shapes {
  readonly #description: Description;
  readonly #subtypes: Subtypes;
  readonly #known = new Map<object, Shape>();
  /** Each set of schemas has one conjunction, or two schemas that hold themselves would merge without end. */
  readonly #conjunctions = new Map<string, Data>();
  readonly #numbers = new Map<unknown, number>();
  #allowance: number;

  constructor(description: Description) {
    this.#description = description;
    this.#subtypes = new Subtypes(description);
    this.#allowance = BASE_ALLOWANCE + ALLOWANCE_PER_OBJECT * description.size;
  }

  get isSpent(): boolean {
    return this.#allowance <= 0;
  }

  spend(fields: number): void {
    this.#allowance -= fields;
  }

  of(value: unknown): Shape {
    const schema = schemaOf(value);
    // Most uses of a schema are a bare `$ref`, and they share its shape.
    const target =
      isReference(schema) && Object.keys(schema).length === 1 && this.#description.follow(schema);
    const key = target ? schemaOf(target.value) : schema;
    const shape = this.#known.get(key) ?? this.#merge(key);
    this.#known.set(key, shape);
    return target && !shape.name ? { ...shape, name: target.name } : shape;
  }

  /** The shapes from a value down through its plain arrays: an array of arrays of pets gives three. */
  throughArrays(value: unknown): Shape[] {
    const shapes = [this.of(value)];
    for (const { fields, keywords } of shapes) {
      const items = fields.length === 1 && isData(keywords.items) && this.of(keywords.items);
      if (items && !shapes.includes(items) && shapes.length < MAX_ARRAY_LEVELS) shapes.push(items);
    }
    return shapes;
  }

  #merge(schema: Data): Shape {
    if (!schema.$ref && !schema.allOf && !schema.discriminator) {
      const keywords = withPlainBounds(schema);
      return { keywords, fields: fieldsOf(keywords), origin: schema, name: this.#description.nameOf(schema) };
    }
    const { parts, unmerged, broken } = this.#partsOf(schema);
    if (parts.some((part) => part.schema === NOTHING))
      return { keywords: NOTHING, fields: [], origin: NOTHING };
    const { keywords, further } = mergeParts(
      parts.map((part) => part.schema),
      (schemas) => this.#conjoin(schemas),
    );
    keywords.$ref = broken;
    const givers = [
      ...parts.filter((part) => addsFields(part.schema)),
      ...unmerged.flatMap(({ parent }) => parent ?? []),
    ];
    // The whole schema is the last part.
    const origin = givers.length > 0 ? givers.reduce(commonPart) : (parts.at(-1) as SchemaPart);
    const rules = [...further, ...unmerged.map((part) => part.schema)];
    const own = [...fieldsOf(keywords), ...rules.map((each) => ({ role: "And also", schema: each }))];
    // A subtype has its base's discriminator too, but not its base's subtypes.
    const holder = parts.findLast((part) => part.schema.discriminator && part.named === origin.named);
    const subtypes = holder ? this.#subtypes.of(holder.schema, holder.named?.schema ?? schema) : [];
    const fields = [...own, ...subtypes.map((subtype) => ({ ...subtype, base: { keywords, fields: own } }))];
    if (parts.length > 1) this.spend(parts.length + fields.length);
    return {
      keywords,
      fields,
      origin: origin.schema,
      name: this.#description.nameOf(origin.schema) ?? origin.named?.name,
    };
  }

  /** Each part once, the most general first. It needs no stack frame for a part, as a chain may be long. */
  #partsOf(whole: Data): { parts: SchemaPart[]; unmerged: SchemaPart[]; broken?: string } {
    const parts: SchemaPart[] = [];
    const unmerged: SchemaPart[] = [];
    const seen = new Map<Data, SchemaPart>();
    const waiting: SchemaPart[] = [{ schema: whole, depth: 0 }];
    let broken: string | undefined;
    let isFull = false;
    for (let part = waiting.pop(); part; part = waiting.pop()) {
      const { schema, depth, named } = part;
      if (seen.get(schema) === part) parts.push(part);
      if (seen.has(schema)) continue;
      if (isFull) {
        unmerged.push(part);
        continue;
      }
      seen.set(schema, part);
      isFull = this.isSpent && (seen.size >= MAX_PARTS_WHEN_SPENT || addsFields(schema));
      // It comes up again when the parts that it holds are done.
      waiting.push(part);
      const below = { parent: part, depth: depth + 1 };
      if (isReference(schema)) {
        const target = this.#description.follow(schema);
        const inner = schemaOf(target?.value);
        if (target) waiting.push({ ...below, schema: inner, named: { schema: inner, name: target.name } });
        else broken = schema.$ref;
      }
      for (const inner of listOf(schema.allOf).toReversed())
        waiting.push({ ...below, schema: schemaOf(inner), named });
    }
    return { parts, unmerged, broken };
  }

  #conjoin(schemas: unknown[]): unknown {
    const allOf = [...new Set(schemas)];
    if (allOf.length === 1) return allOf[0];
    for (const schema of allOf) if (!this.#numbers.has(schema)) this.#numbers.set(schema, this.#numbers.size);
    const key = allOf.map((schema) => this.#numbers.get(schema)).join();
    const conjunction = this.#conjunctions.get(key) ?? { allOf };
    this.#conjunctions.set(key, conjunction);
    return conjunction;
  }
}

function schemaOf(value: unknown): Data {
  return value === false ? NOTHING : isData(value) ? value : ANYTHING;
}

const addingFields = new WeakMap<Data, boolean>();

/** It is remembered, as a large schema is asked at each `$ref` to it. */
function addsFields(schema: Data): boolean {
  const adds =
    addingFields.get(schema) ??
    (listOf(schema.required).length > 0 || Boolean(schema.discriminator) || fieldsOf(schema).length > 0);
  addingFields.set(schema, adds);
  return adds;
}

/** The innermost part that holds both. */
function commonPart(first: SchemaPart, second: SchemaPart): SchemaPart {
  let [deeper, other] = [first, second];
  while (deeper !== other) {
    if (deeper.depth < other.depth) [deeper, other] = [other, deeper];
    deeper = deeper.parent ?? other;
  }
  return deeper;
}
