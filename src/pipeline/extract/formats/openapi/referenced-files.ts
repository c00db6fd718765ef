/** The files of a description, and the addresses that `$id`, `$self` and `$anchor` give to their parts. */
import { posix } from "node:path";
import { messageOf } from "../../../../core/failure.ts";
import { encodePath, NOWHERE, parseUrl } from "../../../../core/paths.ts";
import { type Data, dataOf, isData, textOf } from "../viewer/data.ts";
import { filesAt, loadFile, whyMissing } from "../viewer/load-file.ts";
import type { SiteFiles } from "../viewer/types.ts";
import { parseFile } from "./parse.ts";

interface DescriptionFile {
  file: string;
  value: unknown;
  /** Its own address, if it states one. Else one that is made from its path. */
  url: string;
  /** For each address in it, the file there, or the end of a sentence that says why that cannot be read. */
  others: Map<string, DescriptionFile | string>;
  anchors: Map<string, Data>;
}

/** Where an object stands. Its relative addresses start from `base`. */
interface ObjectPlace {
  source: DescriptionFile;
  base: string;
}

export class DescriptionFiles {
  /** How many objects they hold. */
  size = 0;
  /** The text of the file that each example's `externalValue` names. */
  readonly examples = new Map<Data, string>();
  readonly #site: SiteFiles;
  readonly #files = new Map<string, DescriptionFile>();
  readonly #places = new WeakMap<object, ObjectPlace>();
  /** The files, the schemas with an `$id` and those with an `$anchor`, by their full addresses. */
  readonly #identified = new Map<string, unknown>();

  private constructor(site: SiteFiles) {
    this.#site = site;
  }

  static async load(file: string, root: Data, site: SiteFiles): Promise<DescriptionFiles> {
    const files = new DescriptionFiles(site);
    files.#add(file, root);
    // A map's loop also reaches the entries that are added during it.
    for (const source of files.#files.values()) await files.#loadReferencedBy(source);
    return files;
  }

  /** A `$ref` to `href`, as if it stood in `holder`. */
  referenceAt(holder: Data, href: string): Data {
    const reference = { $ref: href };
    const place = this.#places.get(holder);
    if (place) this.#places.set(reference, place);
    return reference;
  }

  /**
   * The values that a `$ref`'s pointer may start from: the one that the specification means, and then the file. Many
   * descriptions have `$id`s and yet write their `$ref`s from the file.
   */
  startsOf(reference: Data, anchor: string): unknown[] {
    const place = this.#places.get(reference);
    if (!place) return [];
    const url = urlOf(textOf(reference.$ref), place.base);
    const file = this.#fileOf(reference, place);
    const inFile = typeof file === "object" ? (anchor ? file.anchors.get(anchor) : file.value) : undefined;
    return [this.#identified.get(anchor ? `${url}#${anchor}` : url), inFile];
  }

  /** Why a `$ref` leads to nothing, as the end of a sentence. */
  whyMissing(reference: Data): string {
    const place = this.#places.get(reference);
    const file = place && this.#fileOf(reference, place);
    return typeof file === "string" ? file : "leads nowhere";
  }

  #fileOf(reference: Data, { source, base }: ObjectPlace): DescriptionFile | string | undefined {
    const [href = ""] = textOf(reference.$ref).split("#");
    return href ? source.others.get(urlOf(href, base)) : source;
  }

  #add(file: string, value: unknown): DescriptionFile {
    const { $self, $id } = dataOf(value);
    const url = urlOf(textOf($self ?? $id), `${NOWHERE}/${encodePath(file)}`);
    const source = { file, value, url, others: new Map(), anchors: new Map() };
    this.#files.set(file, source);
    if (!this.#identified.has(url)) this.#identified.set(url, value);
    return source;
  }

  async #loadReferencedBy(source: DescriptionFile): Promise<void> {
    const objects = this.#placeObjects(source);
    for (const [object, base] of objects) {
      const { mapping } = dataOf(object.discriminator);
      // A mapping has addresses, and the bare names of schemas.
      const mapped = Object.values(dataOf(mapping))
        .map(textOf)
        .filter((target) => /[./]/.test(target));
      for (const ref of isReference(object) ? [object.$ref, ...mapped] : mapped) {
        const [href = ""] = ref.split("#");
        const url = href && urlOf(href, base);
        if (url && !source.others.has(url) && !this.#identified.has(url))
          source.others.set(url, await this.#loadFile(href, url, source));
      }
      if (typeof object.externalValue === "string") await this.#loadExample(object, source.file);
    }
  }

  /** Each object of a file once, as YAML's aliases can repeat one or put it inside itself, with its base address. */
  #placeObjects(source: DescriptionFile): [Data, string][] {
    const found = new Map<unknown, ObjectPlace>([[source.value, { source, base: source.url }]]);
    const objects: [Data, string][] = [];
    for (const [value, outer] of found) {
      let place = outer;
      if (isData(value)) {
        if (typeof value.$id === "string" && value !== source.value) {
          place = { source, base: urlOf(value.$id, outer.base) };
          if (!this.#identified.has(place.base)) this.#identified.set(place.base, value);
        }
        const anchor = value.$anchor ?? value.$dynamicAnchor;
        if (typeof anchor === "string") {
          this.#identified.set(`${place.base}#${anchor}`, value);
          source.anchors.set(anchor, value);
        }
        this.#places.set(value, place);
        objects.push([value, place.base]);
      }
      if (typeof value !== "object" || value === null) continue;
      for (const inner of Object.values(value))
        if (typeof inner === "object" && !found.has(inner)) found.set(inner, place);
    }
    this.size += objects.length;
    return objects;
  }

  /** A file that states its address is taken to lie among its neighbours as it does there. */
  async #loadFile(href: string, url: string, from: DescriptionFile): Promise<DescriptionFile | string> {
    const [own, other] = [parseUrl(from.url), parseUrl(url)];
    const isNeighbour = own && other && own.host !== "" && other.host === own.host;
    const relative = isNeighbour && `./${posix.relative(own.pathname.replace(/[^/]*$/, ""), other.pathname)}`;
    try {
      const loaded =
        (relative && !href.startsWith("/") && (await loadFile(relative, from.file, this.#site))) ||
        (await loadFile(href, from.file, this.#site));
      if (!loaded) return whyMissing(href, from.file, this.#site);
      const whyClosed = this.#site.whyClosed?.(loaded.file);
      if (whyClosed) return whyClosed;
      return this.#files.get(loaded.file) ?? this.#add(loaded.file, parseFile(loaded.file, loaded.text));
    } catch (error) {
      return `cannot be read (${messageOf(error).replace(/\.$/, "")})`;
    }
  }

  /** For a page, which has rules of its own on who may read it, a closed file or a picture, the address is shown. */
  async #loadExample(example: Data, from: string): Promise<void> {
    const href = textOf(example.externalValue);
    const site = this.#site;
    if (filesAt(href, from, site.root).some((file) => /\.html?$/i.test(file))) return;
    const text = (await loadFile(href, from, site).catch(() => undefined))?.text;
    if (text && !/[\0\ufffd]/.test(text)) this.examples.set(example, text);
  }
}

export function isReference(value: unknown): value is Data & { $ref: string } {
  return isData(value) && typeof value.$ref === "string";
}

/** The full address without its fragment. One that cannot be made full, as under a `urn:`, stays as it is. */
function urlOf(href: string, base: string): string {
  const [address = ""] = href.split("#");
  return address ? (parseUrl(address, base)?.href ?? address) : base;
}
