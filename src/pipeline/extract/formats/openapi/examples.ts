import { clip } from "../../../../core/text.ts";
import { type Data, entriesOf, isData, listOf, textOf } from "../viewer/data.ts";
import { codeBlock, escapeHtml, paragraph } from "../viewer/markup.ts";
import { type Description, isReference } from "./description.ts";
import type { Prose } from "./prose.ts";

/** A longer example is cut, and says so. One read of an operation should hold all of its parts. */
const MAX_EXAMPLE_CHARS = 2000;

export interface Example {
  name: string;
  about?: unknown;
  value: unknown;
  /** The address of an example that is kept in a file of its own. */
  externalValue?: string;
}

/** The examples of a parameter or of a media type. */
export function examplesOf({ example, examples }: Data, description: Description): Example[] {
  // Examples are data, so a `$ref` in one may mean nothing to us.
  const follow = (value: unknown): unknown =>
    (isReference(value) ? description.follow(value, true)?.value : undefined) ?? value;
  const unnamed = [...(example === undefined ? [] : [example]), ...listOf(examples)];
  const named = entriesOf(examples).map(([key, entry]): Example => {
    const { summary, description: about, externalValue, ...rest } = description.resolve(entry);
    const value = isData(entry) ? (rest.value ?? rest.dataValue ?? rest.serializedValue) : entry;
    const name = textOf(summary) || (key === "default" ? "" : key);
    return { name, about, value: follow(value), externalValue: textOf(externalValue) };
  });
  return [...unnamed.map((value) => ({ name: "", value: follow(value) })), ...named];
}

export function exampleHtml(
  { name, about, value, externalValue }: Example,
  mediaType: string,
  prose: Prose,
): string {
  const isText = typeof value === "string";
  const { json, isCut } = isText
    ? { json: clip(value, MAX_EXAMPLE_CHARS), isCut: value.length > MAX_EXAMPLE_CHARS }
    : jsonOf(value, MAX_EXAMPLE_CHARS);
  const notes = [name, externalValue && `at ${externalValue}`, isCut && "cut short"].filter(Boolean);
  const label = `Example${notes.length > 0 ? ` (${escapeHtml(notes.join(", "))})` : ""}`;
  const language = isText ? /json|xml|yaml|html|csv/.exec(mediaType)?.[0] : "json";
  return `<div>${about ? prose.after(label, about) : paragraph(`${label}:`)}</div>${json && codeBlock(json, language)}`;
}

/** JSON on one line. It stops at the limit, as YAML's aliases can make a small file hold an endless value. */
export function jsonOf(value: unknown, maxChars: number): { json: string; isCut: boolean } {
  let values = 0;
  const json =
    JSON.stringify(value, (_, inner) => {
      if (++values > maxChars / 2) return undefined;
      // The copy keeps `stringify` from refusing a value that holds itself.
      return Array.isArray(inner) ? [...inner] : isData(inner) ? { ...inner } : inner;
    }) ?? "";
  return { json: clip(json, maxChars), isCut: json.length > maxChars || values > maxChars / 2 };
}
