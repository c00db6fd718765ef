/** The values in a host's JSON or TOML file, which may be of any shape. */

export type ConfigFields = Record<string, unknown>;

const STRING_OR_COMMENT = /("(?:\\.|[^"\\])*")|\/\/.*|\/\*[\s\S]*?\*\//g;
const STRING_OR_LAST_COMMA = /("(?:\\.|[^"\\])*")|,(?=\s*[\]}])/g;

/** Some hosts allow comments and a last comma in their JSON. */
export function parseJson(text: string): ConfigFields {
  return fieldsOf(JSON.parse(text.replace(STRING_OR_COMMENT, "$1").replace(STRING_OR_LAST_COMMA, "$1")));
}

export function fieldsOf(value: unknown): ConfigFields {
  return typeof value === "object" && value !== null ? (value as ConfigFields) : {};
}

/** The items of a list. A single value is a list of one. */
export function itemsOf(value: unknown): ConfigFields[] {
  return [value ?? []].flat().map(fieldsOf);
}

export function textsOf(value: unknown): string[] {
  return [value ?? []].flat().map(String);
}
