/** What a schema says of one value, in a few words. */
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { code, escapeHtml } from "../viewer/markup.ts";
import { jsonOf } from "./examples.ts";

const MAX_VALUE_CHARS = 300;

const FLAGS = {
  nullable: "may be null",
  readOnly: "read-only",
  writeOnly: "write-only",
  uniqueItems: "unique items",
  deprecated: "deprecated",
};
const NUMBERS = {
  minimum: "min",
  maximum: "max",
  exclusiveMinimum: "above",
  exclusiveMaximum: "below",
  multipleOf: "multiple of",
  minLength: "min length",
  maxLength: "max length",
  minItems: "min items",
  maxItems: "max items",
  minProperties: "min keys",
  maxProperties: "max keys",
};
const VALUES = { const: "always", pattern: "pattern", not: "not", default: "default", example: "e.g." };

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
  const keywords: Data = { example: listOf(schema.examples)[0], ...schema };
  // Before OpenAPI 3.1, `exclusiveMinimum` is a flag on `minimum`.
  for (const [bound, flag] of [
    ["minimum", "exclusiveMinimum"],
    ["maximum", "exclusiveMaximum"],
  ] as const) {
    if (keywords[flag] === true) Object.assign(keywords, { [flag]: keywords[bound], [bound]: undefined });
  }
  const having = (table: Record<string, string>, test: (value: unknown) => boolean): [string, unknown][] =>
    Object.entries(table).flatMap(([key, label]) => (test(keywords[key]) ? [[label, keywords[key]]] : []));
  const choices = listOf(keywords.enum).map(valueText);
  const undescribed = listOf(keywords.required).filter(
    (name) => !(textOf(name) in dataOf(keywords.properties)),
  );
  const { propertyName, mapping } = dataOf(keywords.discriminator);
  const selector = textOf(propertyName ?? keywords.discriminator);
  const selected = entriesOf(mapping).map(
    ([value, ref]) => `${code(value)} for ${escapeHtml(textOf(ref).replace(/.*\//, ""))}`,
  );
  return [
    ...having(FLAGS, (value) => value === true).map(([label]) => label),
    ...having(NUMBERS, (value) => typeof value === "number").map(([label, value]) => `${label} ${value}`),
    choices.length > 0 ? `one of ${choices.join(" | ")}` : "",
    undescribed.length > 0 ? `needs ${undescribed.map(valueText).join(" and ")}` : "",
    selector && `chosen by ${code(selector)}${selected.length > 0 ? `: ${selected.join("; ")}` : ""}`,
    ...having(VALUES, (value) => value !== undefined).map(([label, value]) => `${label} ${valueText(value)}`),
  ].filter(Boolean);
}

export function valueText(value: unknown): string {
  if (typeof value === "string" && value.trim()) return code(value);
  const { json, isCut } = jsonOf(value, MAX_VALUE_CHARS);
  return code(json) + (isCut ? " (cut short)" : "");
}
