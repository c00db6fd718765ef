import { messageOf, SitehandError } from "../core/failure.ts";
import { extractPage } from "./extract/html-page.ts";
import { analysePage } from "./index/analyse-page.ts";
import { assertFewWords } from "./model/limits.ts";
import type { ExtractOptions, SkippedPage } from "./model/page.ts";
import { encodePage } from "./model/page-store.ts";
import type { Toolkit } from "./model/toolkit.ts";
import { type EarlierEntry, remember } from "./plumbing/storage/cache.ts";
import type { CacheEntry } from "./plumbing/storage/cache-file.ts";
import { readDocument } from "./source/document.ts";

export interface ReadRequest {
  file: string;
  withNavigation: boolean;
  earlier?: EarlierEntry;
}

/** What is the same for every page. */
export interface ReadOptions extends ExtractOptions {
  limits: boolean;
  /** The `lang` option. */
  lang?: string;
}

export type ReadResult = { file: string; entry: CacheEntry } | SkippedPage;

/** Does all the work that needs only one page, or takes it from the cache, and puts the result in the store. */
export function readPage(request: ReadRequest, { dir, store }: Toolkit, shared: ReadOptions): ReadResult {
  const { file, withNavigation, earlier } = request;
  const options = { ...shared, withNavigation };
  try {
    const bytes = readDocument(dir, file, shared.limits);
    if (!bytes) return { file };
    const entry = remember(store, earlier, [file, JSON.stringify(options), bytes], () => {
      const page = extractPage(bytes, file, options);
      if (shared.limits) assertFewWords(page.body.markdown);
      return [...encodePage(page), ...analysePage(page, shared.lang)];
    });
    return { file, entry };
  } catch (error) {
    // A full disk is no fault of this page.
    if (error instanceof SitehandError) throw error;
    return { file, problem: messageOf(error) };
  }
}
