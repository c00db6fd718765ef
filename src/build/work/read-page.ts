import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../../core/failure.ts";
import { extractPage } from "../extract/page.ts";
import type { ExtractedPage, PageFacts } from "../extract/types.ts";
import { hashOf } from "../folder/ledger.ts";
import { type LinkWords, linkWordsOf, type PageWords, pageWordsOf } from "../index/page-words.ts";
import { cutPassages, type Passage } from "../index/passages.ts";
import type { TwinSource } from "../output/twin.ts";
import type { Spooled } from "./spool.ts";
import type { Workbench } from "./workbench.ts";

export const MAX_PAGE_BYTES = 64 * 1024 * 1024;

export interface ReadRequest {
  file: string;
  content?: string;
  ignore?: string;
  withNavigation: boolean;
  /** The titles of the private pages that this one links to, by `href`. */
  privateTitles?: Map<string, string>;
}

/** A page after its one parse: its facts in memory, and the rest in the spool. */
export interface ReadPage {
  file: string;
  facts: PageFacts;
  twinSource: Spooled<TwinSource>;
  passages: Spooled<Passage[]>;
  words: Spooled<PageWords>;
  links: Spooled<LinkWords[]>;
  passageCount: number;
  wordCount: number;
  /** A hash of the passages, which stands for them in the build's hash. */
  digest: string;
  /** The thread whose word numbers `words` and `links` use. */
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
  const pageWords = pageWordsOf(body.sections, passages, words);
  const page: ReadPage = {
    file,
    facts,
    twinSource: spool.put({
      markdown: body.markdown,
      hrefs: body.links.map(({ href }) => href),
      sections: body.sections.map((section) => ({ ...section, text: "" })),
    }),
    passages: spool.put(passages),
    words: spool.put(pageWords),
    links: spool.put(linkWordsOf(body.links, words)),
    passageCount: passages.length,
    wordCount: pageWords.wordCount,
    digest: hashOf(passages.map(({ anchor, heading, text }) => `${anchor}\0${heading}\0${text}`).join("\0")),
    thread,
  };
  return { page, newWords: words.takeNew() };
}

function extract(request: ReadRequest, path: string): ExtractedPage | undefined {
  const { file, content, ignore, withNavigation, privateTitles } = request;
  if (statSync(path).size > MAX_PAGE_BYTES) throw new Error("It is over the limit of 64 MB.");
  const bytes = readFileSync(path);
  if (!bytes.includes("<")) return undefined;
  const privateTitle = privateTitles && ((href: string): string | undefined => privateTitles.get(href));
  return extractPage(bytes, file, { content, ignore, withNavigation, privateTitle });
}
