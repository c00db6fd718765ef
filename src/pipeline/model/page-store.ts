/** The large parts of pages. They stay on disk, and a stage loads one page's part when it needs it. */
import {
  type EncodedPart,
  encodePart,
  jsonPart,
  type RecordPart,
  Store,
  type StoredRecord,
  textPart,
} from "../plumbing/storage/store.ts";
import type { Page, PageBody, ReadPage, Section } from "./page.ts";

const PAGE = jsonPart<Page>("page");

/** `PageBody.markdown`. */
export const MARKDOWN = textPart("markdown");

/** The `href` of each of `PageBody.links`. */
export const LINKS = jsonPart<string[]>("links");

/** `PageBody.sections`, without their plain text, which only the index needs. */
export const OUTLINE = jsonPart<OutlineSection[]>("outline");
export type OutlineSection = Omit<Section, "text" | "terms" | "items" | "code" | "tables">;

export const FIGURES = jsonPart<PageBody["figures"]>("figures");

/** The pages of one document as one record. `moreOf` gives the parts that later stages need of a page. */
export function encodePages(pages: ReadPage[], moreOf: (page: ReadPage) => EncodedPart[]): EncodedPart[] {
  return pages.flatMap((page, index) =>
    [...encodePage(page), ...moreOf(page)].map(([name, bytes]): EncodedPart => [`${index} ${name}`, bytes]),
  );
}

/** A record that changes only what the build holds of a page in memory. The page keeps its stored text. */
export function encodeFacts(page: Page): EncodedPart[] {
  const [name, bytes] = encodePart(PAGE, page);
  return [[`0 ${name}`, bytes]];
}

function encodePage({ body, ...page }: ReadPage): EncodedPart[] {
  const hrefs = body.links.map(({ href }) => href);
  const outline = body.sections.map(
    ({ text: _text, terms: _terms, items: _items, code: _code, tables: _tables, ...section }) => section,
  );
  return [
    encodePart(PAGE, page),
    encodePart(MARKDOWN, body.markdown),
    encodePart(LINKS, hrefs),
    encodePart(OUTLINE, outline),
    encodePart(FIGURES, body.figures),
  ];
}

/** The store as the main thread sees it: it knows which record is which page's. */
export class PageStore extends Store {
  readonly #records = new Map<string, StoredRecord>();

  /** Takes apart what `encodePages` gave. */
  pagesIn({ offset, parts }: StoredRecord): { page: Page; record: StoredRecord }[] {
    const records: StoredRecord[] = [];
    for (const [key, length] of Object.entries(parts)) {
      const [index, name = ""] = key.split(/ (.*)/);
      const record = records[Number(index)] ?? { offset, length: 0, parts: {} };
      record.parts[name] = length;
      record.length += length;
      records[Number(index)] = record;
      offset += length;
    }
    return records.map((record) => ({ page: this.get(record, PAGE), record }));
  }

  addPage(file: string, record: StoredRecord): void {
    if (MARKDOWN.name in record.parts) this.#records.set(file, record);
  }

  /** What a task on another thread needs in order to read a page's parts. */
  recordOf(file: string): StoredRecord {
    const record = this.#records.get(file);
    if (!record) throw new Error(`${file} was never read.`);
    return record;
  }

  /** A part's length in bytes, without reading it. */
  sizeOf(file: string, { name }: RecordPart<unknown>): number {
    return this.recordOf(file).parts[name] ?? 0;
  }

  partOf<T>(file: string, part: RecordPart<T>): T {
    return this.get(this.recordOf(file), part);
  }
}
