/** An OpenAPI description, with the files that its `$ref`s lead to. */
import { posix } from "node:path";
import { CORE_SCHEMA, load, mergeTag } from "js-yaml";
import { messageOf } from "../../../../core/failure.ts";
import { decodePath } from "../../../../core/paths.ts";
import { type Data, dataOf, isData, member, textOf } from "../viewer/data.ts";
import { loadFile, whyMissing } from "../viewer/load-file.ts";
import type { LoadedFile, SiteFiles } from "../viewer/types.ts";

/** OpenAPI allows only JSON's types, so a date stays text. People do use YAML's `<<`, and the viewers take it. */
const YAML_SCHEMA = CORE_SCHEMA.withTags(mergeTag);
const MAX_REFS_IN_A_ROW = 50;

/** A parsed file, or the end of a sentence that says why it cannot be read. */
type ParsedFile = { file: string; value: unknown } | string;

/** A `$ref` is followed only when it is asked for. So a cycle costs nothing, and a broken one spoils only its own place. */
export class Description {
  readonly root: Data;
  /** A sentence for each `$ref` that was asked for and leads nowhere. */
  readonly problems = new Set<string>();
  readonly #sources = new Map<object, ParsedFile>();
  /** The schemas that have an `$id`, or an `$anchor` (with a "#" before it). */
  readonly #identified = new Map<string, Data>();

  private constructor(root: Data) {
    this.root = root;
  }

  /** Throws a sentence that says what is wrong with the content. `content` is text, or a value from a script. */
  static async load(file: string, content: unknown, site: SiteFiles): Promise<Description> {
    const root = typeof content === "string" ? parse({ file, text: content }) : content;
    if (!isData(root) || !(root.openapi || root.swagger))
      throw new Error('It is no OpenAPI description: it has no "openapi" or "swagger" field.');
    const description = new Description(root);
    await description.#loadReferenced({ file, value: root }, site);
    return description;
  }

  /** What a `$ref` leads to, and the name that it has there. A failure is noted in `problems`, unless it `mayFail`. */
  follow(reference: Data, mayFail = false, depth = 0): { value: unknown; name: string } | undefined {
    const ref = textOf(reference.$ref);
    const source = this.#sources.get(reference) ?? "leads nowhere";
    const pointer = decodePath(ref.split("#")[1] ?? "");
    const keys = pointer.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    const step = (value: unknown, key: string): unknown =>
      member(value, key) ??
      (isReference(value) && depth < MAX_REFS_IN_A_ROW
        ? member(this.follow(value, true, depth + 1)?.value, key)
        : undefined);
    const isPointer = typeof source !== "string" && keys[0] === "";
    const value = isPointer ? keys.slice(1).reduce(step, source.value) : this.#identified.get(ref);
    if (value !== undefined) return { value, name: keys.at(-1) || posix.parse(ref).name };
    if (!mayFail)
      this.problems.add(`The $ref "${ref}" ${typeof source === "string" ? source : "leads nowhere"}.`);
    return undefined;
  }

  /** An object such as a parameter or a response, with any `$ref` replaced. One that leads nowhere stays. */
  resolve(value: unknown): Data {
    let resolved = dataOf(value);
    for (let count = 0; isReference(resolved) && count < MAX_REFS_IN_A_ROW; count++) {
      const target = this.follow(resolved);
      if (!target) break;
      const { $ref: _ref, ...own } = resolved;
      const next = { ...dataOf(target.value), ...own };
      const source = this.#sources.get(dataOf(target.value));
      if (source) this.#sources.set(next, source);
      resolved = next;
    }
    return resolved;
  }

  async #loadReferenced(first: { file: string; value: unknown }, site: SiteFiles): Promise<void> {
    const files = new Map([[first.file, first]]);
    const loadSource = async (href: string, from: string): Promise<ParsedFile> => {
      try {
        const loaded = await loadFile(href, from, site);
        if (!loaded) return whyMissing(href, from, site);
        const whyClosed = site.whyClosed?.(loaded.file);
        if (whyClosed) return whyClosed;
        const source = files.get(loaded.file) ?? { file: loaded.file, value: parse(loaded) };
        files.set(loaded.file, source);
        return source;
      } catch (error) {
        return `cannot be read (${messageOf(error).replace(/\.$/, "")})`;
      }
    };
    // A map's loop also reaches the entries that are added during it.
    for (const source of files.values()) {
      const byHref = new Map<string, ParsedFile>([["", source]]);
      for (const object of objectsIn(source.value)) {
        if (typeof object.$id === "string") this.#identified.set(object.$id, object);
        if (typeof object.$anchor === "string") this.#identified.set(`#${object.$anchor}`, object);
        if (!isReference(object)) continue;
        const [href = ""] = object.$ref.split("#");
        const target = byHref.get(href) ?? (await loadSource(href, source.file));
        byHref.set(href, target);
        this.#sources.set(object, target);
      }
    }
  }
}

export function isReference(value: unknown): value is Data & { $ref: string } {
  return isData(value) && typeof value.$ref === "string";
}

/** Each object once, as YAML's aliases can repeat one or put it inside itself. */
function objectsIn(root: unknown): Data[] {
  const found = new Set([root]);
  for (const value of found) {
    for (const inner of Object.values(value ?? {})) if (typeof inner === "object") found.add(inner);
  }
  return [...found].filter(isData);
}

function parse({ file, text }: LoadedFile): unknown {
  // A `$ref` to a Markdown file is a common way to keep a long description apart.
  if (/\.(?:md|txt)$/i.test(file)) return text;
  const isJson = /^\s*[{[]\s*["{]/.test(text);
  try {
    return isJson ? JSON.parse(text) : load(text, { schema: YAML_SCHEMA });
  } catch (error) {
    throw new Error(`It is not valid ${isJson ? "JSON" : "YAML"}: ${messageOf(error).split("\n")[0]}.`);
  }
}
