import { Failure } from "../failure.ts";
import { clip } from "../text.ts";
import type { Param } from "./specs.ts";

/** Checks an input against a tool's parameters and fills in the defaults: browsers do neither. */
export function checkInput(params: [string, Param][], input: unknown): Record<string, unknown> {
  const given = input ?? {};
  const names = params.map(([name]) => name);
  const accepted = names.join(", ");
  const isObject = typeof given === "object" && !Array.isArray(given);
  const unknown = isObject ? Object.keys(given).find((key) => !names.includes(key)) : undefined;
  if (!isObject || unknown !== undefined) {
    if (names.length === 0) throw new Failure("input", "takesNoInput");
    if (unknown === undefined) throw new Failure("input", "notAnObject", { accepted });
    throw new Failure("input", "unknownKey", { name: quote(unknown), accepted });
  }
  const values = given as Record<string, unknown>;
  return Object.fromEntries(params.map(([name, param]) => [name, checkValue(name, param, values[name])]));
}

/** Shows a caller's own text in a message. */
export function quote(text: string): string {
  return JSON.stringify(clip(text, 200));
}

function checkValue(name: string, param: Param, value: unknown): unknown {
  if (value === undefined && !param.required) return param.default;
  if (param.enum) {
    if (param.enum.includes(value as string)) return value;
    throw new Failure("input", "badChoice", { name, accepted: param.enum.map(quote).join(", ") });
  }
  if (param.type === "integer") {
    const { minimum: min = 0, maximum: max } = param;
    if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= (max ?? value))
      return value;
    throw new Failure("input", max === undefined ? "badCount" : "badInteger", { name, min, max });
  }
  if (param.items) {
    const {
      maxItems: count = 0,
      items: { maxLength: max },
    } = param;
    if (Array.isArray(value) && value.length <= count && [...value].every((item) => isText(item, max)))
      return value;
    throw new Failure("input", "badList", { name, count, max });
  }
  const { minLength, maxLength: max = 0 } = param;
  if (isText(value, max) && (!minLength || value.trim())) return value;
  throw new Failure("input", minLength ? "badText" : "badString", { name, max });
}

/** JSON Schema counts code points. The test of the length keeps a huge string from being spread into them. */
function isText(value: unknown, max: number): value is string {
  return typeof value === "string" && value.length <= 2 * max && [...value].length <= max;
}
