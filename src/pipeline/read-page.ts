import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/failure.ts";
import { extractPage } from "./extract/html-page.ts";
import { type PageWords, spoolWords } from "./index/page-words.ts";
import { cutPassages, encodePassages } from "./index/passages.ts";
import type { ExtractedPage, PageFacts, PrivatePage } from "./model/page.ts";
import { spoolTwin, type TwinSource } from "./output/twin.ts";
import { hashOf } from "./plumbing/folder/ledger.ts";
import type { Spooled } from "./plumbing/storage/scratch.ts";
import type { Workbench } from "./plumbing/threads/toolkit.ts";

export const MAX_PAGE_BYTES = 64 * 1024 * 1024;

export interface ReadRequest {
  file: string;
  content?: string;
  ignore?: string;
  withNavigation: boolean;
  /** The private pages that this one links to, by `href`. */
  privatePages?: Map<string, PrivatePage>;
}

/** A page after its one parse: its facts in memory, and the rest in the spool. */
export interface ReadPage extends PageWords {
  file: string;
  facts: PageFacts;
  twinSource: TwinSource;
  /** As `encodePassages` gives them. */
  passages: Spooled<Uint8Array>;
  passageCount: number;
  /** A hash of the passages, which stands for them in the build's hash. */
  digest: string;
  /** The thread whose word numbers it uses. */
  thread: number;
}

/** A file that is not read and never edited. Without a `problem`, it holds no markup, as a verification token. */
export interface SkippedPage {
  file: string;
  problem?: string;
}

export type ReadResult = { page: ReadPage; newWords: string } | { skipped: SkippedPage };

export function readPage(request: ReadRequest, bench: Workbench): ReadResult {
  const { file } = request;
  let extracted: ExtractedPage | undefined;
  try {
    extracted = extract(request, join(bench.writer.dir, file));
  } catch (error) {
    return { skipped: { file, problem: messageOf(error) } };
  }
  if (!extracted) return { skipped: { file } };
  const { facts, body } = extracted;
  const { spool, words, thread } = bench;
  const passages = cutPassages(body.sections);
  const passageBytes = encodePassages(passages);
  const page: ReadPage = {
    file,
    facts,
    ...spoolWords(body, passages, words, spool),
    twinSource: spoolTwin(body, spool),
    passages: spool.putBytes(passageBytes),
    passageCount: passages.length,
    digest: hashOf(passageBytes),
    thread,
  };
  return { page, newWords: words.takeNew() };
}

function extract(request: ReadRequest, path: string): ExtractedPage | undefined {
  const { file, content, ignore, withNavigation, privatePages } = request;
  if (statSync(path).size > MAX_PAGE_BYTES) throw new Error("It is over the limit of 64 MB.");
  const bytes = readFileSync(path);
  if (bytes[0] === 0x1f && bytes[1] === 0x8b)
    throw new Error("It is gzipped; compress after running sitehand.");
  if (!bytes.includes("<")) return undefined;
  const privatePage = privatePages && ((href: string): PrivatePage | undefined => privatePages.get(href));
  return extractPage(bytes, file, { content, ignore, withNavigation, privatePage });
}
