/** All the work that needs only one document. Any thread does it, or takes it from the cache, and fills the store. */
import { messageOf, SitehandError } from "../core/failure.ts";
import { withHolder } from "./extract/formats/drawn-page.ts";
import type { DrawnPage } from "./extract/formats/viewer/types.ts";
import { extractDrawn, extractPage } from "./extract/html-page.ts";
import { READERS } from "./extract/readers.ts";
import { analysePage } from "./index/analyse-page.ts";
import { assertFewWords } from "./model/limits.ts";
import type { ExtractOptions, Page, ReadPage, SkippedPage } from "./model/page.ts";
import { encodeFacts, encodePages, MARKDOWN, OUTLINE } from "./model/page-store.ts";
import type { SourceDocument } from "./model/source.ts";
import type { Toolkit } from "./model/toolkit.ts";
import { type EarlierEntry, rememberAsync } from "./plumbing/storage/cache.ts";
import type { CacheEntry } from "./plumbing/storage/cache-file.ts";
import type { EncodedPart, StoredRecord } from "./plumbing/storage/store.ts";
import { decodePage, decodeText } from "./plumbing/text.ts";
import { documentBytes } from "./source/file-bytes.ts";

/** What is the same for every document. */
export interface ReadOptions extends ExtractOptions {
  limits: boolean;
  /** Whether to count the terms, which only the built-in search needs. */
  terms: boolean;
  /** The `lang` option. */
  lang?: string;
}

export interface ReadRequest extends SourceDocument {
  withNavigation?: boolean;
  earlier?: EarlierEntry;
}

/** A page that was drawn from several files, or from none. */
export interface DrawnRequest {
  drawn: DrawnPage;
  /** The HTML page that shows it. */
  holder?: Page;
  earlier?: EarlierEntry;
}

/** An HTML page that was read, and the Markdown files that may be its own twin. */
export interface TwinRequest {
  page: Page;
  record: StoredRecord;
  candidates: string[];
  earlier?: EarlierEntry;
}

export type ReadResult = { file: string; entry: CacheEntry } | SkippedPage;

export function readDocument(
  request: ReadRequest,
  { dir, store }: Toolkit,
  shared: ReadOptions,
): Promise<ReadResult> {
  const { file, format, withNavigation, earlier } = request;
  const options = { ...shared, withNavigation };
  return resultOf(file, async () => {
    const bytes = documentBytes(dir, request, shared.limits);
    const { read } = READERS[format];
    if (!bytes || !read) return undefined;
    const inputs = [file, format, JSON.stringify(options), bytes];
    return rememberAsync(store, earlier, inputs, async () =>
      encoded(await read(bytes, file, options), shared),
    );
  });
}

export function readDrawn(
  request: DrawnRequest,
  { dir, store }: Toolkit,
  options: ReadOptions,
): Promise<ReadResult> {
  const { drawn, holder, earlier } = request;
  const { file, html } = drawn;
  return resultOf(file, async () => {
    const followsText = drawn.followsOwnText && holder;
    const ownBytes = followsText ? documentBytes(dir, { file, format: "html" }, options.limits) : undefined;
    const inputs = [JSON.stringify([{ ...drawn, html: "" }, holder, options]), html, ownBytes ?? ""];
    return rememberAsync(store, earlier, inputs, async () => {
      const body = ownBytes && extractPage(ownBytes, file, options).body;
      return encoded(
        [withHolder(extractDrawn(html, file, options), drawn, holder && { ...holder, body })],
        options,
      );
    });
  });
}

/** Gives no page if none of the files is its twin. */
export function readOwnTwin(
  { page, record, candidates, earlier }: TwinRequest,
  { dir, store }: Toolkit,
  options: ReadOptions,
): Promise<ReadResult> {
  const { file } = page;
  return resultOf(file, async () => {
    const bytesOf = (document: SourceDocument): Buffer =>
      documentBytes(dir, document, options.limits) ?? Buffer.of();
    const html = bytesOf({ file, format: "html" });
    const twins = candidates.map((each) => ({
      file: each,
      text: decodeText(bytesOf({ file: each, format: "markdown" })),
    }));
    return rememberAsync(store, earlier, [JSON.stringify([page, twins, options]), html], async () => {
      const { withOwnTwin } = await import("./extract/own-twin/read.ts");
      const shown = {
        ...page,
        markdown: store.get(record, MARKDOWN),
        sections: store.get(record, OUTLINE),
        html: () => decodePage(html),
      };
      for (const twin of twins) {
        const read = withOwnTwin(shown, twin, options);
        if (read) return "body" in read ? encoded([read], options) : encodeFacts(read);
      }
      return [];
    });
  });
}

async function resultOf(file: string, read: () => Promise<CacheEntry | undefined>): Promise<ReadResult> {
  try {
    const entry = await read();
    return entry ? { file, entry } : { file };
  } catch (error) {
    // A full disk is no fault of this document.
    if (error instanceof SitehandError) throw error;
    return { file, problem: messageOf(error) };
  }
}

function encoded(pages: ReadPage[], { limits, terms, lang }: ReadOptions): EncodedPart[] {
  if (limits) for (const { body } of pages) assertFewWords(body.markdown);
  return encodePages(pages, (page) => (terms ? analysePage(page, lang) : []));
}
