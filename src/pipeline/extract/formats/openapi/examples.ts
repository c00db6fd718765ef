import { clip } from "../../../../core/text.ts";
import { type Data, entriesOf, isData, listOf, textOf } from "../viewer/data.ts";
import { codeBlock, escapeHtml, link, paragraph } from "../viewer/markup.ts";
import { WrittenNumber } from "../viewer/written-number.ts";
import type { Description } from "./description.ts";
import type { Prose } from "./prose.ts";
import { isReference } from "./referenced-files.ts";

/** A longer example is cut, and links to the whole. One read of an operation should hold all of its parts. */
export const MAX_EXAMPLE_CHARS = 2000;
/** A value that holds itself has no end. */
const MAX_JSON_DEPTH = 200;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;

export interface Example {
  name: string;
  about?: unknown;
  value: unknown;
  /** The address of an example that is kept in a file that the site does not have. */
  externalValue?: string;
}

/** The examples of a parameter or of a media type. */
export function examplesOf({ example, examples }: Data, description: Description): Example[] {
  // Examples are data, so a `$ref` in one may mean nothing to us.
  const follow = (value: unknown): unknown =>
    (isReference(value) ? description.follow(value, true)?.value : undefined) ?? value;
  const unnamed = [...(example === undefined ? [] : [example]), ...listOf(examples)];
  const named = entriesOf(examples).map(([key, entry]): Example => {
    const example = description.resolve(entry);
    const { summary, description: about, externalValue } = example;
    const written = isData(entry) ? (example.value ?? example.dataValue ?? example.serializedValue) : entry;
    const value = follow(written) ?? description.exampleFileOf(entry);
    const name = textOf(summary) || (key === "default" ? "" : key);
    return { name, about, value, externalValue: value === undefined ? textOf(externalValue) : "" };
  });
  return [...unnamed.map((value) => ({ name: "", value: follow(value) })), ...named];
}

/** Gives the address of a section that has an example whole, and sees to it that there is one. */
export type LinkToExample = (example: Example, mediaType: string) => string | undefined;

export function exampleHtml(
  example: Example,
  mediaType: string,
  { prose, linkToExample }: { prose: Prose; linkToExample: LinkToExample },
): string {
  const { name, about, value, externalValue } = example;
  const { html, isCut } = exampleCode(value, mediaType, MAX_EXAMPLE_CHARS);
  const whole = isCut && linkToExample(example, mediaType);
  const notes = [
    escapeHtml(name),
    externalValue && `at ${escapeHtml(externalValue)}`,
    isCut && "cut short",
    whole && link(whole, "whole here"),
  ].filter(Boolean);
  const label = `Example${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
  return `<div>${about ? prose.after(label, about) : paragraph(`${label}:`)}</div>${html}`;
}

export function exampleCode(
  value: unknown,
  mediaType: string,
  maxChars: number,
): { html: string; isCut: boolean } {
  const isText = typeof value === "string";
  const { json, isCut } = isText
    ? { json: clip(value, maxChars), isCut: value.length > maxChars }
    : jsonOf(value, maxChars);
  const language = isText ? /json|xml|yaml|html|csv/.exec(mediaType)?.[0] : "json";
  return { html: json && codeBlock(json, language), isCut };
}

/** JSON on one line. It stops at the limit, as YAML's aliases can make a small file hold an endless value. */
export function jsonOf(value: unknown, maxChars: number): { json: string; isCut: boolean } {
  let json = "";
  let isTooDeep = false;
  const write = (inner: unknown, depth: number): void => {
    const isList = Array.isArray(inner);
    if (!isList && !isData(inner)) {
      json += scalarJson(inner);
      return;
    }
    json += isList ? "[" : "{";
    for (const [index, [key, item]] of Object.entries(inner).entries()) {
      isTooDeep ||= depth > MAX_JSON_DEPTH;
      if (json.length > maxChars || isTooDeep) return;
      json += (index > 0 ? "," : "") + (isList ? "" : `${JSON.stringify(key)}:`);
      write(item, depth + 1);
    }
    json += isList ? "]" : "}";
  };
  if (value !== undefined) write(value, 0);
  return { json: clip(json, maxChars), isCut: json.length > maxChars || isTooDeep };
}

/** What YAML takes for a number and JSON does not, such as the postcode `01234`, is meant as text. */
function scalarJson(value: unknown): string {
  if (!(value instanceof WrittenNumber)) return JSON.stringify(value ?? null);
  return JSON_NUMBER.test(String(value)) ? String(value) : JSON.stringify(String(value));
}
