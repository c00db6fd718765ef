/** The parts of a schema that are schemas again. Each is a line of its own. */
import { addToList } from "../../../plumbing/collections.ts";
import { type Data, dataOf, entriesOf, isData, listOf, textOf } from "../viewer/data.ts";
import { code } from "../viewer/markup.ts";
import type { Description } from "./description.ts";
import { isReference } from "./referenced-files.ts";

/** A part of a value, such as a property or an item, or a rule for it, such as one of several alternatives. */
export interface Field {
  name?: string;
  /** HTML that says what the part is, if it has no name. */
  role?: string;
  required?: boolean;
  isAlternative?: boolean;
  schema: unknown;
  /** What a subtype has from its base. That stands right above it, and is not said again. */
  base?: { keywords: Data; fields: Field[] };
}

/** The keywords that hold one schema. */
const ROLES = {
  additionalProperties: "Any key",
  unevaluatedProperties: "Any other key",
  propertyNames: "The name of each key",
  items: "Each item",
  additionalItems: "Each further item",
  unevaluatedItems: "Any other item",
  contains: "Contains an item that is",
  contentSchema: "Its text, once parsed",
  not: "Must not match",
  if: "If it matches",
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema names the keyword so
  then: "Then it must match",
  else: "Otherwise it must match",
};
const ROLE_ENTRIES = Object.entries(ROLES);
const MAPS = ["properties", "patternProperties", "dependentSchemas"];
const LISTS = ["prefixItems", "items", "oneOf", "anyOf"];

export function fieldsOf(keywords: Data): Field[] {
  const required = new Set(listOf(keywords.required).map(textOf));
  const numbered = (role: string, schemas: unknown, isAlternative = true): Field[] =>
    listOf(schemas).map((schema, index) => ({ role: `${role} ${index + 1}`, schema, isAlternative }));
  const keyed = (key: string, roleOf: (name: string) => string): Field[] =>
    entriesOf(keywords[key]).map(([name, schema]) => ({ role: roleOf(name), schema }));
  const single = ROLE_ENTRIES.filter(([key]) => isData(keywords[key])).flatMap(([key, role]): Field[] => {
    const schema = keywords[key];
    if (key === "additionalProperties" && entriesOf(schema).length === 0) return [];
    if (key === "additionalProperties" && keywords.properties)
      return [{ role: ROLES.unevaluatedProperties, schema }];
    return [{ role: key === "items" && keywords.prefixItems ? ROLES.additionalItems : role, schema }];
  });
  return [
    ...entriesOf(keywords.properties).map(([name, schema]) => ({
      name,
      schema,
      required: required.has(name),
    })),
    ...keyed("patternProperties", (pattern) => `Keys that match ${code(pattern)}`),
    ...numbered("Item", keywords.prefixItems ?? keywords.items, false),
    ...single,
    ...keyed("dependentSchemas", (name) => `With the key ${code(name)}, it must match`),
    ...numbered("Choice", keywords.oneOf),
    ...numbered("Non-exclusive choice", keywords.anyOf),
  ];
}

/** Whether `fieldsOf` says all that a keyword says. */
export function isInFields(key: string, value: unknown): boolean {
  if (Array.isArray(value)) return LISTS.includes(key);
  return isData(value) && (MAPS.includes(key) || Object.hasOwn(ROLES, key));
}

/** The schemas that a discriminator chooses among, where no `oneOf` or `anyOf` lists them. */
export class Subtypes {
  readonly #description: Description;
  /** The declared schemas that extend each schema, with their names. */
  #heirs: Map<unknown, [string, unknown][]> | undefined;

  constructor(description: Description) {
    this.#description = description;
  }

  /** `holder` has the discriminator. It is `base` itself, or a part of that. */
  of(holder: Data, base: Data): Field[] {
    if (holder.oneOf || holder.anyOf || base.oneOf || base.anyOf) return [];
    const description = this.#description;
    const { propertyName = holder.discriminator, mapping } = dataOf(holder.discriminator);
    const mapped = entriesOf(mapping).map(([value, target]): [string, unknown] => {
      const named = description.schemas.get(textOf(target));
      return [value, named ?? description.follow(description.referenceIn(mapping, value))?.value];
    });
    const named = new Set(mapped.map(([, schema]) => schema));
    // A subtype that the mapping does not name is chosen by its own name.
    const others = this.#heirsOf(base).filter(([, schema]) => !named.has(schema));
    return [...mapped, ...others]
      .filter(([, schema]) => schema !== undefined && schema !== base)
      .map(([value, schema]) => ({ role: `If ${code(textOf(propertyName))} is ${code(value)}`, schema }));
  }

  /** Also the heirs of its heirs. */
  #heirsOf(base: Data): [string, unknown][] {
    this.#heirs ??= this.#findHeirs();
    const found = new Map<unknown, string>([[base, ""]]);
    for (const schema of found.keys()) {
      for (const [name, heir] of this.#heirs.get(schema) ?? []) if (!found.has(heir)) found.set(heir, name);
    }
    return [...found].slice(1).map(([schema, name]) => [name, schema]);
  }

  #findHeirs(): Map<unknown, [string, unknown][]> {
    const heirs = new Map<unknown, [string, unknown][]>();
    for (const [name, schema] of this.#description.schemas) {
      for (const part of listOf(dataOf(schema).allOf).filter(isReference))
        addToList(heirs, this.#description.follow(part, true)?.value, [name, schema]);
    }
    return heirs;
  }
}
