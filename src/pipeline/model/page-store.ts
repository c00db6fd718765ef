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
import type { ExtractedPage, PageBody, PageFacts, Section } from "./page.ts";

export const FACTS = jsonPart<PageFacts>("facts");

/** `PageBody.markdown`. */
export const MARKDOWN = textPart("markdown");

/** The `href` of each of `PageBody.links`. */
export const LINKS = jsonPart<string[]>("links");

/** `PageBody.sections`, without their plain text, which only the index needs. */
export const OUTLINE = jsonPart<OutlineSection[]>("outline");
export type OutlineSection = Omit<Section, "text" | "terms" | "code" | "tables">;

export const FIGURES = jsonPart<PageBody["figures"]>("figures");

export function encodePage({ facts, body }: ExtractedPage): EncodedPart[] {
  const hrefs = body.links.map(({ href }) => href);
  const outline = body.sections.map(
    ({ text: _text, terms: _terms, code: _code, tables: _tables, ...section }) => section,
  );
  return [
    encodePart(FACTS, facts),
    encodePart(MARKDOWN, body.markdown),
    encodePart(LINKS, hrefs),
    encodePart(OUTLINE, outline),
    encodePart(FIGURES, body.figures),
  ];
}

/** The store as the main thread sees it: it knows which record is which page's. */
export class PageStore extends Store {
  readonly #records = new Map<string, StoredRecord>();

  addPage(file: string, record: StoredRecord): void {
    this.#records.set(file, record);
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
