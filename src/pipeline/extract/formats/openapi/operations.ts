/** Lists a description's operations, in OpenAPI 3's shape whichever version it has. */
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { serversOf } from "./access.ts";
import type { Description } from "./description.ts";

const METHODS = new Set("get put post delete options head patch trace query".split(" "));

export interface Operation {
  /** As the description spells it. */
  method: string;
  /** The path or, of a webhook or a callback, the name. */
  path: string;
  isWebhook: boolean;
  id: string;
  tags: string[];
  /** Its own parameters and its path's, resolved. */
  parameters: Data[];
  /** The Operation Object, with what it inherits from its path. */
  fields: Data;
}

export function operationsIn(paths: unknown, description: Description, isWebhook = false): Operation[] {
  return entriesOf(description.resolve(paths)).flatMap(([path, value]) => {
    if (path.startsWith("x-")) return [];
    const item = description.resolve(value);
    const { summary, description: about, servers } = item;
    const methods = [
      ...entriesOf(item).filter(([key]) => METHODS.has(key)),
      ...entriesOf(item.additionalOperations),
    ];
    return methods.map(([method, operation]) => {
      const fields: Data = { summary, description: about, servers, ...description.resolve(operation) };
      const all = [...listOf(item.parameters), ...listOf(fields.parameters)].map((each) =>
        description.resolve(each),
      );
      // An operation's own parameter replaces its path's parameter of that name.
      const byName = new Map(all.map((each) => [[each.in, each.name, each.$ref].map(textOf).join(), each]));
      const parameters = [...byName.values()];
      const tags = listOf(fields.tags).map(textOf).filter(Boolean);
      const found = { method, path, isWebhook, id: textOf(fields.operationId), tags, parameters, fields };
      return description.root.swagger ? fromSwagger(found, description) : found;
    });
  });
}

/** OpenAPI 2 has a body as a parameter, a parameter's schema in the parameter itself, and media types apart. */
function fromSwagger(operation: Operation, description: Description): Operation {
  const { fields } = operation;
  const contentOf = (key: string, usual: string, schema: unknown, examples?: unknown): Data => {
    const given = [
      ...listOf(fields[key] ?? description.root[key]).map(textOf),
      ...Object.keys(dataOf(examples)),
    ];
    const types = given.length > 0 ? given : [usual];
    return Object.fromEntries(types.map((type) => [type, { schema, example: dataOf(examples)[type] }]));
  };
  const withSchema = (each: Data): Data => {
    const { name: _name, in: _in, required: _required, allowEmptyValue: _allowEmptyValue, ...schema } = each;
    return { ...each, schema: each.schema ?? schema };
  };
  const located = (place: string): Data[] => operation.parameters.filter((each) => each.in === place);
  const [body] = located("body");
  const form = located("formData");
  const formSchema = {
    properties: Object.fromEntries(form.map((each) => [textOf(each.name), withSchema(each).schema])),
    required: form.filter(({ required }) => required).map(({ name }) => name),
  };
  const formBody = { content: contentOf("consumes", "application/x-www-form-urlencoded", formSchema) };
  const requestBody = body
    ? { ...body, content: contentOf("consumes", "application/json", body.schema) }
    : form.length > 0 && formBody;
  const responses = entriesOf(description.resolve(fields.responses)).map(([status, value]) => {
    const response = description.resolve(value);
    const { schema, examples } = response;
    const headers = entriesOf(response.headers).map(([name, header]) => [name, withSchema(dataOf(header))]);
    const content =
      schema || examples ? contentOf("produces", "application/json", schema, examples) : undefined;
    return [status, { ...response, content, headers: Object.fromEntries(headers) }];
  });
  const servers = fields.schemes ? serversOf({ ...description.root, schemes: fields.schemes }) : undefined;
  return {
    ...operation,
    parameters: operation.parameters.filter((each) => each !== body && !form.includes(each)).map(withSchema),
    fields: { ...fields, servers, requestBody, responses: Object.fromEntries(responses) },
  };
}
