/** Merges the parts of an `allOf`. A value must match every part, so no part's rule may replace another's. */
import { addToList } from "../../../plumbing/collections.ts";
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { jsonOf, MAX_EXAMPLE_CHARS } from "./examples.ts";

/** Gives the schema that stands for all of several. */
type Conjoin = (schemas: unknown[]) => unknown;
/** Gives the one value that says what two do, or `undefined` if there is none. */
type Combine = (first: unknown, second: unknown) => unknown;

export interface MergedSchema {
  keywords: Data;
  /** The rules that hold too, but whose keywords were taken, such as a second `oneOf` or `pattern`. */
  further: Data[];
}

/** Keywords that only describe. The most specific part, which is the last, has the say. */
const DESCRIBES =
  /^(?:title|description|default|examples?|discriminator|externalDocs|xml|definitions|x-.*|\$\w+)$/;
const BY_NAME = new Set(["properties", "patternProperties", "dependentSchemas"]);
const SCHEMAS = new Set(["items", "additionalProperties", "propertyNames"]);

const larger: Combine = (a, b) =>
  numberOf(a) >= numberOf(b) ? a : numberOf(a) < numberOf(b) ? b : undefined;
const smaller: Combine = (a, b) =>
  numberOf(a) <= numberOf(b) ? a : numberOf(a) > numberOf(b) ? b : undefined;
const either: Combine = (a, b) => a === true || b === true;

const COMBINE = new Map<string, Combine>(
  Object.entries<Combine>({
    "minimum exclusiveMinimum minLength minItems minProperties": larger,
    "maximum exclusiveMaximum maxLength maxItems maxProperties": smaller,
    "nullable readOnly writeOnly uniqueItems deprecated": either,
    type: commonTypes,
    enum: commonValues,
  }).flatMap(([keys, combine]) => keys.split(" ").map((key) => [key, combine] as const)),
);

export function mergeParts(parts: Data[], conjoin: Conjoin): MergedSchema {
  const values = new Map<string, unknown[]>();
  const conditions: Data[] = [];
  for (const part of parts) {
    const { $ref: _ref, allOf: _allOf, ...keywords } = withPlainBounds(part);
    // `if`, `then` and `else` mean something only together.
    const condition = Object.entries(keywords).filter(([key]) => /^(?:if|then|else)$/.test(key));
    if (condition.length > 0) conditions.push(Object.fromEntries(condition));
    for (const [key, value] of Object.entries(keywords))
      if (value !== undefined && !/^(?:if|then|else)$/.test(key)) addToList(values, key, value);
  }
  const further = conditions.slice(1);
  const merged = [...values].map(([key, all]): [string, unknown] => {
    if (all.length === 1 || DESCRIBES.test(key)) return [key, all.at(-1)];
    if (key === "required") return [key, [...new Set(all.flatMap(listOf))]];
    if (BY_NAME.has(key)) return [key, mergedByName(all, conjoin)];
    if (SCHEMAS.has(key) && !all.some(Array.isArray))
      return [key, all.includes(false) ? false : conjoin(all)];
    const first = all.reduce((kept, value) => {
      const combined = isSame(kept, value) ? kept : COMBINE.get(key)?.(kept, value);
      if (combined === undefined) further.push({ [key]: value });
      return combined ?? kept;
    });
    return [key, first];
  });
  const keywords: Data = { ...Object.fromEntries(merged), ...conditions[0] };
  return { keywords, further: [...further, ...closedParts(parts, keywords)] };
}

/** Before OpenAPI 3.1, `exclusiveMinimum` is a flag on `minimum`. */
export function withPlainBounds(schema: Data): Data {
  if (typeof schema.exclusiveMinimum !== "boolean" && typeof schema.exclusiveMaximum !== "boolean")
    return schema;
  const plain = { ...schema };
  for (const [bound, flag] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (plain[flag] === true) Object.assign(plain, { [flag]: plain[bound], [bound]: undefined });
    else if (plain[flag] === false) plain[flag] = undefined;
  }
  return plain;
}

/** `additionalProperties: false` knows only its own part's properties, and so it forbids those of the other parts. */
function closedParts(parts: Data[], merged: Data): Data[] {
  const count = (schema: Data): number => entriesOf(schema.properties).length;
  return parts
    .filter(
      (part) => part.additionalProperties === false && !part.patternProperties && count(part) < count(merged),
    )
    .map((part) => ({ propertyNames: { enum: Object.keys(dataOf(part.properties)) } }));
}

function mergedByName(maps: unknown[], conjoin: Conjoin): Data {
  const schemas = new Map<string, unknown[]>();
  for (const [name, schema] of maps.flatMap(entriesOf)) addToList(schemas, name, schema);
  return Object.fromEntries([...schemas].map(([name, all]) => [name, conjoin(all)]));
}

/** A limit is sometimes written in quotes. It is `NaN` for what is no number. */
export function numberOf(value: unknown): number {
  return Number(textOf(value).trim() || Number.NaN);
}

function commonTypes(first: unknown, second: unknown): unknown {
  const [some, others] = [[first].flat(), [second].flat()];
  const isIn = (types: unknown[], type: unknown): boolean =>
    types.includes(type) || (type === "integer" && types.includes("number"));
  const common = [...new Set([...some, ...others])].filter((type) => isIn(some, type) && isIn(others, type));
  return common.length > 0 ? common : undefined;
}

function commonValues(first: unknown, second: unknown): unknown {
  const keyOf = (value: unknown): string => jsonOf(value, MAX_EXAMPLE_CHARS).json;
  const allowed = new Set(listOf(second).map(keyOf));
  const common = listOf(first).filter((value) => allowed.has(keyOf(value)));
  return common.length > 0 ? common : undefined;
}

/** Values that hold schemas are the same only if they are one, as a `$ref` depends on the file that it is in. */
function isSame(first: unknown, second: unknown): boolean {
  return first === second || (textOf(first) !== "" && textOf(first) === textOf(second));
}
