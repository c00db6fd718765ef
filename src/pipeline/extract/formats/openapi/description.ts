/** An OpenAPI description, with the files that its `$ref`s lead to. */
import { posix } from "node:path";
import { decodePath } from "../../../../core/paths.ts";
import { type Data, dataOf, entriesOf, isData, member, textOf } from "../viewer/data.ts";
import type { SiteFiles } from "../viewer/types.ts";
import { parseFile } from "./parse.ts";
import { DescriptionFiles, isReference } from "./referenced-files.ts";

const MAX_REFS_IN_A_ROW = 50;

/** What a `$ref` leads to, and the name that it has there. */
interface ReferenceTarget {
  value: unknown;
  name: string;
}

/** A `$ref` is followed only when it is asked for. So a cycle costs nothing, and a broken one spoils only its own place. */
export class Description {
  readonly root: Data;
  /** The declared schemas, by name. */
  readonly schemas: Map<string, unknown>;
  /** A sentence for each `$ref` that was asked for and leads nowhere. */
  readonly problems = new Set<string>();
  readonly #files: DescriptionFiles;
  readonly #targets = new WeakMap<Data, ReferenceTarget | undefined>();
  readonly #names = new Map<unknown, string>();

  private constructor(root: Data, files: DescriptionFiles) {
    this.root = root;
    this.#files = files;
    this.schemas = new Map(
      entriesOf(this.resolve(this.resolve(root.components).schemas ?? root.definitions)),
    );
    for (const [name, schema] of this.schemas) if (isData(schema)) this.#names.set(schema, name);
  }

  /** Throws a sentence that says what is wrong with the content. `content` is text, or a value from a script. */
  static async load(file: string, content: unknown, site: SiteFiles): Promise<Description> {
    const root = typeof content === "string" ? parseFile(file, content) : content;
    if (!isData(root) || !(root.openapi || root.swagger))
      throw new Error('It is no OpenAPI description: it has no "openapi" or "swagger" field.');
    return new Description(root, await DescriptionFiles.load(file, root, site));
  }

  /** How many objects it has, in all its files. */
  get size(): number {
    return this.#files.size;
  }

  /** The name that a schema is declared with, or that a `$ref` has called it by. */
  nameOf(schema: object): string | undefined {
    return this.#names.get(schema);
  }

  /** A failure is noted in `problems`, unless it `mayFail`. */
  follow(reference: Data, mayFail = false, depth = 0): ReferenceTarget | undefined {
    if (!this.#targets.has(reference)) {
      // A pointer that leads through its own `$ref` finds this entry, and stops there.
      this.#targets.set(reference, undefined);
      this.#targets.set(reference, this.#find(reference, depth));
    }
    const target = this.#targets.get(reference);
    if (!target && !mayFail)
      this.problems.add(`The $ref "${textOf(reference.$ref)}" ${this.#files.whyMissing(reference)}.`);
    return target;
  }

  /** An object such as a parameter or a response, with any `$ref` replaced. One that leads nowhere stays. */
  resolve(value: unknown): Data {
    let resolved = dataOf(value);
    let reference = resolved;
    for (let count = 0; isReference(reference) && count < MAX_REFS_IN_A_ROW; count++) {
      const target = this.follow(reference);
      if (!target) break;
      const { $ref: _ref, ...own } = resolved;
      reference = dataOf(target.value);
      resolved = { ...reference, ...own };
    }
    return resolved;
  }

  /** A `$ref` for an address that is written as plain text in the first file. */
  referenceTo(href: string): Data {
    return this.#files.referenceAt(this.root, href);
  }

  /** A `$ref` for one entry of a discriminator's mapping. */
  referenceIn(mapping: unknown, key: string): Data {
    return this.#files.referenceAt(dataOf(mapping), textOf(member(mapping, key)));
  }

  /** The text of the file that an example's `externalValue` names, if the site has it. */
  exampleFileOf(example: unknown): string | undefined {
    const target = isReference(example) ? this.follow(example, true)?.value : example;
    return this.#files.examples.get(dataOf(target));
  }

  #find(reference: Data, depth: number): ReferenceTarget | undefined {
    const ref = textOf(reference.$ref);
    const fragment = decodePath(ref.split("#")[1] ?? "");
    const [anchor, ...keys] = fragment
      .split("/")
      .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const step = (value: unknown, key: string): unknown =>
      member(value, key) ??
      (isReference(value) && depth < MAX_REFS_IN_A_ROW
        ? member(this.follow(value, true, depth + 1)?.value, key)
        : undefined);
    const value = this.#files
      .startsOf(reference, anchor ?? "")
      .map((start) => keys.reduce(step, start))
      .find((found) => found !== undefined);
    if (value === undefined) return undefined;
    const name = keys.at(-1) || anchor || posix.parse(ref).name;
    if (isData(value) && !this.#names.has(value)) this.#names.set(value, name);
    return { value, name };
  }
}
