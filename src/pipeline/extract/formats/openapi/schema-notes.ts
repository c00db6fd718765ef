/** What a schema says of one value, in a few words. A keyword that has no words here is shown as it is written. */
import { type Data, dataOf, entriesOf, isData, listOf, textOf } from "../viewer/data.ts";
import { code, escapeHtml } from "../viewer/markup.ts";
import { jsonOf, MAX_EXAMPLE_CHARS } from "./examples.ts";
import { isInFields } from "./fields.ts";
import { numberOf } from "./merge.ts";
import { NOTHING } from "./shapes.ts";

/** Keywords that the line shows in another way, or that are for tools and say nothing of the value. */
const NEEDS_NO_NOTE =
  /^(?:type|format|title|description|definitions|x-.*|\$(?:ref|id|schema|anchor|dynamicAnchor|comment|defs))$/;

/** Gives a keyword's note, which may be empty, or `undefined` if it does not understand the value. */
type WriteNote = (value: unknown, schema: Data) => string | undefined;

const flag =
  (label: string): WriteNote =>
  (value) =>
    value === true ? label : value === false ? "" : undefined;
const limit =
  (label: string): WriteNote =>
  (value) =>
    Number.isNaN(numberOf(value)) ? undefined : `${label} ${escapeHtml(textOf(value))}`;
const labelled =
  (label: string): WriteNote =>
  (value) =>
    `${label} ${valueText(value)}`;
const closed =
  (label: string): WriteNote =>
  (value) =>
    value === false ? label : value === true ? "" : undefined;
const example = (value: unknown): string => `e.g. ${valueText(value)}`;

/** In the order in which they are written. */
const NOTES: Record<string, WriteNote> = {
  nullable: flag("may be null"),
  "x-nullable": flag("may be null"),
  readOnly: flag("read-only"),
  writeOnly: flag("write-only"),
  uniqueItems: flag("unique items"),
  deprecated: flag("deprecated"),
  minimum: limit("min"),
  maximum: limit("max"),
  exclusiveMinimum: limit("above"),
  exclusiveMaximum: limit("below"),
  multipleOf: limit("multiple of"),
  minLength: limit("min length"),
  maxLength: limit("max length"),
  minItems: limit("min items"),
  maxItems: limit("max items"),
  minProperties: limit("min keys"),
  maxProperties: limit("max keys"),
  additionalProperties: closed("no other keys"),
  unevaluatedProperties: closed("no other keys"),
  items: closed("no further items"),
  enum: (values) => (listOf(values).length > 0 ? `one of ${valuesText(values, " | ")}` : undefined),
  required: undescribedKeys,
  dependentRequired: (needs) =>
    entriesOf(needs)
      .map(([name, others]) => `${code(name)} needs ${valuesText(others, " and ")}`)
      .join(", ") || undefined,
  discriminator: selection,
  const: labelled("always"),
  pattern: labelled("pattern"),
  default: labelled("default"),
  example,
  examples: (values) => (Array.isArray(values) ? values.map(example).join(", ") : undefined),
};

const NOTED_KEYS = Object.keys(NOTES);

/** Such as "string", "integer int64" or "string or null". Empty if the schema does not say. */
export function typeOf({ type, format, properties }: Data): string {
  const types = [type].flat().map((each) => (each === null ? "null" : textOf(each)));
  const name = types.join(" or ") || (entriesOf(properties).length > 0 ? "object" : "");
  return escapeHtml(`${name} ${textOf(format)}`.trim());
}

/** A large description uses the same schemas in hundreds of operations. */
const known = new WeakMap<Data, string[]>();

export function notesOf(schema: Data): string[] {
  const notes = known.get(schema) ?? writeNotes(schema);
  known.set(schema, notes);
  return notes;
}

function writeNotes(schema: Data): string[] {
  if (schema === NOTHING) return ["not allowed"];
  const left = new Map(
    Object.entries(schema).filter(([key, value]) => value !== undefined && !isInFields(key, value)),
  );
  const notes = NOTED_KEYS.filter((key) => left.has(key)).flatMap((key) => {
    const note = NOTES[key]?.(left.get(key), schema);
    if (note !== undefined) left.delete(key);
    return note || [];
  });
  const unknown = [...left].filter(([key]) => !NEEDS_NO_NOTE.test(key));
  return [...notes, ...unknown.map(([key, value]) => asWritten(key, value))];
}

export function asWritten(key: string, value: unknown): string {
  return `${escapeHtml(key)} ${valueText(value)}`;
}

/** The required keys that have no line of their own to say so. */
function undescribedKeys(names: unknown, { properties }: Data): string | undefined {
  if (!Array.isArray(names)) return undefined;
  const undescribed = names.filter((name) => !Object.hasOwn(dataOf(properties), textOf(name)));
  return undescribed.length > 0 ? `needs ${valuesText(undescribed, " and ")}` : "";
}

function selection(discriminator: unknown): string | undefined {
  const { propertyName, mapping, defaultMapping } = dataOf(discriminator);
  const nameOf = (target: unknown): string => escapeHtml(textOf(target).replace(/.*\//, ""));
  const selector = textOf(isData(discriminator) ? propertyName : discriminator);
  const selected = entriesOf(mapping).map(([value, target]) => `${code(value)} for ${nameOf(target)}`);
  if (defaultMapping) selected.push(`anything else for ${nameOf(defaultMapping)}`);
  return selector
    ? `chosen by ${code(selector)}${selected.length > 0 ? `: ${selected.join("; ")}` : ""}`
    : undefined;
}

function valuesText(values: unknown, between: string): string {
  return listOf(values)
    .map((value) => valueText(value))
    .join(between);
}

export function valueText(value: unknown): string {
  if (textOf(value).trim()) return code(textOf(value));
  const { json, isCut } = jsonOf(value, MAX_EXAMPLE_CHARS);
  return code(json) + (isCut ? " (cut short)" : "");
}
