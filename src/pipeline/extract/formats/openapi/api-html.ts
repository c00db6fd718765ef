/** A whole description as sections: its introduction, its operations by tag, and the schemas that they link to. */
import { withAnchor } from "../../../../core/paths.ts";
import { addToList } from "../../../plumbing/collections.ts";
import { type Data, dataOf, listOf, textOf } from "../viewer/data.ts";
import { escapeHtml, heading, link, list } from "../viewer/markup.ts";
import { schemeItems, serverHtml, serversOf } from "./access.ts";
import type { Anchors } from "./anchors.ts";
import type { Description } from "./description.ts";
import { type Example, exampleCode, exampleHtml, examplesOf } from "./examples.ts";
import { FieldLists, type SchemaTools } from "./field-lists.ts";
import { furtherReading, OperationWriter } from "./operation-html.ts";
import { type Operation, operationsIn } from "./operations.ts";
import { Prose } from "./prose.ts";
import { type Shape, Shapes } from "./shapes.ts";

/** YAML's aliases can make an example of any length. */
const MAX_WHOLE_EXAMPLE_CHARS = 500_000;
const CHARS_PER_LINE = 100;

export function operationsOf(description: Description): Operation[] {
  const { paths, webhooks, "x-webhooks": olderWebhooks } = description.root;
  return [...operationsIn(paths, description), ...operationsIn(webhooks ?? olderWebhooks, description, true)];
}

export class ApiWriter {
  readonly #description: Description;
  readonly #anchors: Anchors;
  readonly #tools: SchemaTools;
  /** The schemas that get a section of their own, by their origins. */
  readonly #schemas = new Map<object, { name: string; anchors: string[] }>();
  /** The long examples, by their values. */
  readonly #examples = new Map<unknown, { title: string; anchors: string[]; html: string }>();
  readonly #taken: Set<string>;
  readonly #lastNumbers = new Map<string, number>();

  /** `taken` has the anchors that the page already uses, and gets those of this description. */
  constructor(description: Description, anchors: Anchors, taken: Set<string>) {
    this.#description = description;
    this.#anchors = anchors;
    this.#taken = taken;
    this.#tools = {
      shapes: new Shapes(description),
      prose: new Prose(description, (attributes) => this.#schemaInText(attributes)),
      shown: new Set(),
      linkToExample: (example, mediaType) => this.#linkToExample(example, mediaType),
      linkTo: (shape, name) => link(withAnchor("", this.#sectionFor({ ...shape, name })), escapeHtml(name)),
    };
  }

  /** `level` is that of the top headings. */
  write(level: number): string {
    return (
      this.#introduction(level) +
      this.#operations(level) +
      this.#schemaSections(level) +
      this.#exampleSections(level)
    );
  }

  #introduction(level: number): string {
    const { root } = this.#description;
    const { prose } = this.#tools;
    const { summary, description, version, contact, license, termsOfService } = this.#description.resolve(
      root.info,
    );
    const facts = Object.entries({
      Version: { version },
      Contact: contact,
      License: license,
      Terms: { termsOfService },
    })
      .map(([label, values]) => [label, Object.values(dataOf(values)).map(textOf).filter(Boolean).join(", ")])
      .flatMap(([label, text]) => (text ? `${label}: ${escapeHtml(text)}` : []));
    const servers = serversOf(root).map((server) => `Server ${serverHtml(server, prose)}`);
    const text = prose.blocks(description, (title, depth) => ({
      level: level + depth - 1,
      anchors: this.#unique(this.#anchors.heading(title)),
    }));
    // The facts are about the whole API, so they go before the first heading of its text.
    const split = text.search(/<h[1-6]|$/);
    const schemes = schemeItems(this.#description, prose);
    return [
      prose.blocks(summary),
      text.slice(0, split),
      list([...servers, ...facts]),
      furtherReading(root.externalDocs),
      text.slice(split),
      schemes.length > 0
        ? heading(level, "Authentication", this.#unique(["authentication"])) + list(schemes)
        : "",
    ].join("");
  }

  #operations(level: number): string {
    const tags = new Map(
      listOf(this.#description.root.tags)
        .map(dataOf)
        .map((tag): [string, Data] => [textOf(tag.name), tag]),
    );
    const groups = new Map<string, Operation[]>([...tags.keys()].map((name) => [name, []]));
    for (const operation of operationsOf(this.#description)) {
      if (!this.#anchors.hides?.(operation.fields)) addToList(groups, operation.tags[0] ?? "", operation);
    }
    const sections = [...groups].map(([name, operations]) => {
      const tag = tags.get(name) ?? {};
      if (this.#anchors.hides?.(tag) || (operations.length === 0 && !tag.description)) return "";
      const written = operations
        .map((operation) => this.#operation(operation, name ? level + 1 : level))
        .join("");
      if (!name) return written;
      const title = escapeHtml(textOf(tag["x-displayName"] ?? tag.summary) || name);
      const about = this.#tools.prose.blocks(tag.description) + furtherReading(tag.externalDocs);
      return heading(level, title, this.#unique(this.#anchors.tag(name))) + about + written;
    });
    return sections.join("");
  }

  /** An operation with several tags is written once, and each tag's anchor leads to it. */
  #operation(operation: Operation, level: number): string {
    const { method, path, tags, fields } = operation;
    const request = `${method.toUpperCase()} ${path}`;
    const summary = textOf(fields.summary).trim();
    const anchors = (tags.length > 0 ? tags : [undefined]).flatMap((tag) =>
      this.#anchors.operation(operation, tag),
    );
    const title = escapeHtml(summary ? `${summary} (${request})` : request);
    return (
      heading(level, title, this.#unique(anchors)) +
      new OperationWriter(this.#description, this.#tools).write(operation)
    );
  }

  #schemaSections(level: number): string {
    const { shapes, shown } = this.#tools;
    for (const [name, schema] of this.#anchors.showsSchemas ? this.#description.schemas : []) {
      const shape = shapes.of(schema);
      if (!shown.has(shape.origin) && !this.#anchors.hides?.(shape.keywords))
        this.#sectionFor({ ...shape, name });
    }
    let html = "";
    // A section may link to further schemas, and the loop reaches those too.
    for (const [schema, { name, anchors }] of this.#schemas) {
      const fields = new FieldLists(this.#tools).writeSchema(name, schema);
      html += heading(level + 1, escapeHtml(`${name} schema`), anchors) + fields;
    }
    return html && heading(level, "Schemas", this.#unique(["schemas"])) + html;
  }

  #exampleSections(level: number): string {
    const sections = [...this.#examples.values()].map(
      ({ title, anchors, html }) => heading(level + 1, title, anchors) + html,
    );
    return sections.length > 0
      ? heading(level, "Long examples", this.#unique(["examples"])) + sections.join("")
      : "";
  }

  #linkToExample({ value }: Example, mediaType: string): string | undefined {
    const { shapes } = this.#tools;
    if (!this.#examples.has(value) && !shapes.isSpent) {
      const { html, isCut } = exampleCode(value, mediaType, MAX_WHOLE_EXAMPLE_CHARS);
      shapes.spend(html.length / CHARS_PER_LINE);
      const number = this.#examples.size + 1;
      const anchors = this.#unique([`example-${number}`]);
      if (!isCut) this.#examples.set(value, { title: `Example ${number}`, anchors, html });
    }
    return withAnchor("", this.#examples.get(value)?.anchors[0]) || undefined;
  }

  /** What Redoc draws for `<SchemaDefinition schemaRef="…" exampleRef="…" />`. */
  #schemaInText({ schemaRef, exampleRef }: Data): string {
    const description = this.#description;
    const schema = description.referenceTo(textOf(schemaRef));
    const examples = { default: description.referenceTo(textOf(exampleRef)) };
    const [example] = exampleRef ? examplesOf({ examples }, description) : [];
    const fields = new FieldLists(this.#tools).writeSchema(textOf(schemaRef).replace(/.*\//, ""), schema);
    return fields + (example ? exampleHtml(example, "json", this.#tools) : "");
  }

  #sectionFor({ origin, name = "" }: Shape): string | undefined {
    const section = this.#schemas.get(origin) ?? { name, anchors: this.#unique(this.#anchors.schema(name)) };
    this.#schemas.set(origin, section);
    return section.anchors[0];
  }

  /** Two sections with one anchor could not both be read by it, so the later one gets a number. */
  #unique([first, ...others]: string[]): string[] {
    if (first === undefined) return [];
    let anchor = first;
    let number = this.#lastNumbers.get(first) ?? 1;
    while (this.#taken.has(anchor)) anchor = `${first}-${++number}`;
    this.#lastNumbers.set(first, number);
    this.#taken.add(anchor);
    return [anchor, ...others];
  }
}
