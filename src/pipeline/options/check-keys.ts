import { inspect } from "node:util";
import { SitehandError } from "../../core/failure.ts";
import { nearest } from "../../core/nearest.ts";

/** Says what a value must be, or gives `undefined` if it is right. */
export type Rule = (value: unknown) => string | undefined;

/** An option that is unknown or has a wrong value. */
export class OptionError extends SitehandError {}

/** Throws unless `given` is an object whose keys all have rules, and pass them. `noun` is what a key is called. */
export function checkKeys(given: unknown, rules: Record<string, Rule>, noun: string, where = ""): void {
  if (typeof given !== "object" || given === null || Array.isArray(given)) {
    throw new OptionError(
      `The options${where} must be an object, such as { "site": "https://example.com/" }.`,
    );
  }
  for (const [key, value] of Object.entries(given)) {
    if (!Object.hasOwn(rules, key)) {
      const [known] = nearest(key, Object.keys(rules), String, 1);
      throw new OptionError(`There is no ${noun} ${JSON.stringify(key)}${where}; did you mean "${known}"?`);
    }
    const expected = value === undefined ? undefined : rules[key]?.(value);
    if (expected)
      throw new OptionError(`The ${noun} "${key}"${where} must be ${expected}, not ${shown(value)}.`);
  }
}

/** A wrong value on one line. A JavaScript config can hold what JSON cannot write, such as a RegExp. */
function shown(value: unknown): string {
  return typeof value === "string" ? JSON.stringify(value) : inspect(value, { breakLength: Infinity });
}
