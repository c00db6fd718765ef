/** One operation, with all that a caller needs in order to send it and to read the answer. */
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { code, codeBlock, escapeHtml, link, list, paragraph } from "../viewer/markup.ts";
import { baseUrlOf, requirementsHtml, serverHtml, serversOf } from "./access.ts";
import type { Description } from "./description.ts";
import { exampleHtml, examplesOf, jsonOf } from "./examples.ts";
import { type Direction, FieldLists, type NotedField, type SchemaTools } from "./field-lists.ts";
import { type Operation, operationsIn } from "./operations.ts";
import { asWritten, valueText } from "./schema-notes.ts";

/** How many lines of fields a part may take before its named schemas become links. A caller needs the request most. */
const REQUEST_LINES = 200;
const RESPONSE_LINES = 30;

/** What a parameter or a part of a body says about how its value is written. */
const SETTINGS = ["contentType", "style", "explode", "allowReserved", "allowEmptyValue"];

interface MessageBody {
  types: string[];
  schema: unknown;
  examples: Set<string>;
  encodings: string[];
}

export class OperationWriter {
  readonly #description: Description;
  readonly #tools: SchemaTools;
  readonly #lists: FieldLists;

  /** One writer serves one section. */
  constructor(description: Description, tools: SchemaTools) {
    this.#description = description;
    this.#tools = tools;
    this.#lists = new FieldLists(tools);
  }

  write(operation: Operation): string {
    const description = this.#description;
    const { method, path, id, isWebhook, fields } = operation;
    const [server = serversOf(description.root)[0], ...otherServers] = serversOf({ servers: fields.servers });
    const request = code(`${method.toUpperCase()} ${isWebhook ? "" : baseUrlOf(server)}${path}`);
    const notes = [
      isWebhook && "a webhook that the API sends",
      id && `operation ${code(id)}`,
      fields.deprecated && "deprecated",
    ];
    const security = requirementsHtml(fields.security ?? description.root.security, description);
    const exchange = this.#exchange(operation, isWebhook);
    const callbacks = entriesOf(fields.callbacks).flatMap(([name, paths]) =>
      operationsIn(paths, description).map((callback) => this.#callback(name, callback)),
    );
    const samples = listOf(fields["x-codeSamples"] ?? fields["x-code-samples"]).map(dataOf);
    return [
      paragraph([request, ...notes].filter(Boolean).join(", ")),
      list(otherServers.map((other) => `Also on ${serverHtml(other, this.#tools.prose)}`)),
      this.#tools.prose.blocks(fields.description),
      furtherReading(fields.externalDocs),
      paragraph(security && `Authentication: ${security}`),
      exchange,
      ...callbacks,
      ...samples.map(
        ({ source, lang }) => textOf(source) && codeBlock(textOf(source), textOf(lang).toLowerCase()),
      ),
    ].join("");
  }

  #callback(name: string, callback: Operation): string {
    const { method, path, fields } = callback;
    const label = `<b>Callback ${escapeHtml(name)}</b>, which the API sends as ${code(`${method.toUpperCase()} ${path}`)}`;
    const about = this.#tools.prose.after(label, fields.description ?? fields.summary);
    return `<blockquote><div>${about}</div>${this.#exchange(callback, true)}</blockquote>`;
  }

  /** Where the API is the one that sends, the specification does not say which way read-only fields go. */
  #exchange({ parameters, fields, isWebhook }: Operation, isSentByApi: boolean): string {
    const [request, response] = isSentByApi
      ? (["both", "both"] as const)
      : (["request", "response"] as const);
    const lines = this.#lists.write(
      parameters.map((each) => this.#parameter(each)),
      REQUEST_LINES,
      request,
    );
    const body = this.#description.resolve(fields.requestBody);
    const responses = entriesOf(this.#description.resolve(fields.responses)).filter(
      ([key]) => !key.startsWith("x-"),
    );
    return [
      lines.length > 0 ? paragraph("<b>Parameters</b>") + list(lines) : "",
      fields.requestBody
        ? this.#message("Request body", body, isWebhook ? RESPONSE_LINES : REQUEST_LINES, request)
        : "",
      ...responses.map(([status, value]) =>
        this.#message(`Response ${status}`, this.#description.resolve(value), RESPONSE_LINES, response),
      ),
    ].join("");
  }

  #parameter(parameter: Data): NotedField {
    const { name, $ref, in: place, required, deprecated, description } = parameter;
    const [mediaType, content] = entriesOf(parameter.content)[0] ?? [];
    const media = this.#description.resolve(content);
    const notes = [
      place && `in ${textOf(place)}`,
      mediaType && `as ${mediaType}`,
      ...settingsOf(parameter),
      deprecated && "deprecated",
    ].flatMap((note) => (note ? escapeHtml(textOf(note)) : []));
    const schema = parameter.schema ?? media.schema;
    const examples = [parameter, media]
      .flatMap((each) => examplesOf(each, this.#description))
      .filter(({ value }) => value !== undefined && value !== dataOf(schema).example)
      .map(({ value }) => `e.g. ${valueText(value)}`);
    return {
      name: textOf(name ?? $ref),
      required: required === true,
      schema,
      description,
      notes: [...notes, ...examples],
    };
  }

  /** A request's body or a response. */
  #message(title: string, message: Data, room: number, direction: Direction): string {
    const { prose } = this.#tools;
    const note =
      message.required === true ? " (required)" : message.$ref ? ` (see ${code(textOf(message.$ref))})` : "";
    const headers = this.#headersOf(message.headers);
    const links = entriesOf(message.links).map(([name, value]) => {
      const { operationId, operationRef, parameters, description } = this.#description.resolve(value);
      const target = `${code(textOf(operationId ?? operationRef))}${parameters ? ` with ${valueText(parameters)}` : ""}`;
      return prose.after(`Link ${escapeHtml(name)} to ${target}`, description);
    });
    const bodies = this.#bodiesOf(message);
    const entries = bodies.map(({ types, schema }) => ({
      role: "Body",
      title,
      schema,
      notes: types.map(escapeHtml),
    }));
    const examples = bodies.flatMap(({ examples }) => [...examples]);
    const encodings = bodies.flatMap((body) => body.encodings);
    const lines = [...this.#lists.write([...headers, ...entries], room, direction), ...encodings, ...links];
    const head = prose.after(`<b>${escapeHtml(title)}</b>${note}`, message.description ?? message.summary);
    return `<div>${head}</div>${list(lines)}${examples.join("")}`;
  }

  /** How the parts of a form or of a multipart body are sent. */
  #encodingsOf(type: string, { encoding, prefixEncoding, itemEncoding }: Data): string[] {
    const parts = entriesOf(encoding).map(([name, value]) => {
      const { headers, encoding: inner } = dataOf(value);
      const notes = [`in ${type}`, ...settingsOf(dataOf(value))].map(escapeHtml);
      if (inner) notes.push(asWritten("encoding", inner));
      const lines = this.#lists.write(this.#headersOf(headers), RESPONSE_LINES, "both");
      return `Part ${code(name)} (${notes.join(", ")})${list(lines)}`;
    });
    const byPlace = Object.entries({ prefixEncoding, itemEncoding }).filter(([, value]) => value);
    return [...parts, ...byPlace.map(([key, value]) => asWritten(key, value))];
  }

  #headersOf(headers: unknown): NotedField[] {
    return entriesOf(headers).map(([name, header]) =>
      this.#parameter({ ...this.#description.resolve(header), name, in: "header" }),
    );
  }

  /** Media types with the same schema are one body. */
  #bodiesOf({ content }: Data): MessageBody[] {
    const bodies = new Map<string, MessageBody>();
    for (const [type, value] of entriesOf(content)) {
      const media = this.#description.resolve(value);
      const items = media.itemSchema && { items: media.itemSchema };
      const schema = media.schema && items ? { allOf: [media.schema, items] } : (media.schema ?? items);
      const { json, isCut } = jsonOf(schema, 1000);
      const key = isCut ? type : json;
      const body = bodies.get(key) ?? { types: [], schema, examples: new Set(), encodings: [] };
      bodies.set(key, body);
      body.types.push(type);
      body.encodings.push(...this.#encodingsOf(type, media));
      for (const example of examplesOf(media, this.#description))
        body.examples.add(exampleHtml(example, type, this.#tools));
    }
    return [...bodies.values()];
  }
}

function settingsOf(owner: Data): string[] {
  return SETTINGS.filter((key) => textOf(owner[key])).map((key) => `${key} ${textOf(owner[key])}`);
}

/** An External Documentation Object. */
export function furtherReading(externalDocs: unknown): string {
  const { url, description } = dataOf(externalDocs);
  return url ? paragraph(link(textOf(url), escapeHtml(textOf(description) || textOf(url)))) : "";
}
