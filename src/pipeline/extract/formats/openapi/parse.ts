/** Parses one file of a description. */
import { CORE_SCHEMA, load, Type } from "js-yaml";
import { messageOf } from "../../../../core/failure.ts";
import { parseJsonExactly, WrittenNumber } from "../viewer/written-number.ts";

const NUMBER = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?|0x[\da-f]+|0o[0-7]+)$/i;

function scalar(name: string, pattern: RegExp, construct?: (source: string) => unknown): Type {
  const resolve = (source: string | null): boolean => pattern.test(source ?? "");
  return new Type(`tag:yaml.org,2002:${name}`, { kind: "scalar", resolve, construct });
}

/** OpenAPI allows only JSON's types, so a date stays text. People do use YAML's `<<`, and the viewers take it. */
const YAML_SCHEMA = CORE_SCHEMA.extend({
  implicit: [
    scalar("int", NUMBER, WrittenNumber.of),
    scalar("float", NUMBER, WrittenNumber.of),
    scalar("merge", /^<<$/),
  ],
});

/**
 * The YAML parser is js-yaml 4, as in Swagger UI and Redoc. It takes a closing brace or the second line of a quoted
 * text at any indent, which the standard and js-yaml 5 do not, and descriptions rely on that.
 */
export function parseFile(file: string, text: string): unknown {
  // A `$ref` to a Markdown file is a common way to keep a long description apart.
  if (/\.(?:md|txt)$/i.test(file)) return text;
  const isJson = /^\s*[{[]\s*["{]/.test(text);
  const options = { schema: YAML_SCHEMA, maxTotalMergeKeys: 10_000 + text.length };
  try {
    return isJson ? parseJsonExactly(text) : load(text, options);
  } catch (error) {
    throw new Error(`It is not valid ${isJson ? "JSON" : "YAML"}: ${messageOf(error).split("\n")[0]}.`);
  }
}
