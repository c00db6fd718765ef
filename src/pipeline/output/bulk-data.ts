/** The data files that hold the site's text. They go from the store to the disk, on any thread. */

import { markdownFile } from "../../core/format/records.ts";
import { PASSAGES } from "../index/page-words.ts";
import type { PassageOrder } from "../index/passage-order.ts";
import { splitEncoded } from "../index/passages.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Written } from "../plumbing/folder/writer.ts";
import type { Extent, StoredRecord } from "../plumbing/storage/store.ts";
import type { Toolkit } from "../plumbing/threads/toolkit.ts";
import { pack, writePacked, writePayload } from "./data-files.ts";
import type { PageContext } from "./page-context.ts";
import { Twin, type TwinInput } from "./twin.ts";

/** A run of text chunks, and the pages that have passages in it. */
export interface TextJob {
  passagesPerChunk: number;
  pages: { path: string; title: string; record: StoredRecord }[];
  /** How many of the first page's passages belong to an earlier job. */
  skip: number;
}

const CHUNKS_PER_JOB = 16;

export function textJobs({ pages, passagesPerChunk }: PassageOrder, store: PageStore): TextJob[] {
  const perJob = passagesPerChunk * CHUNKS_PER_JOB;
  const jobs: TextJob[] = [];
  let first = 0;
  for (const { file, path, title, passageCount } of pages) {
    for (let number = Math.floor(first / perJob); number * perJob < first + passageCount; number++) {
      const skip = number * perJob - first;
      jobs[number] ??= { passagesPerChunk, pages: [], skip };
      jobs[number]?.pages.push({ path, title, record: store.recordOf(file) });
    }
    first += passageCount;
  }
  return jobs;
}

/** The chunks wait in the store: their paths hold the build's hash, which is known only once the index is built. */
export function packTextChunks(job: TextJob, { store }: Toolkit): Extent[] {
  const { passagesPerChunk, skip } = job;
  const records = job.pages
    .flatMap(({ path, title, record }) => {
      const page = Buffer.from(`${path}\0${title}\0`);
      return splitEncoded(store.get(record, PASSAGES)).map((passage) => [page, passage]);
    })
    .slice(skip, skip + passagesPerChunk * CHUNKS_PER_JOB);
  return Array.from({ length: Math.ceil(records.length / passagesPerChunk) }, (_, chunk) => {
    const payload = Buffer.concat(
      records.slice(chunk * passagesPerChunk, (chunk + 1) * passagesPerChunk).flat(),
    );
    return store.putBytes(pack(payload));
  });
}

export function writeTextChunk(
  { path, packed }: { path: string; packed: Extent },
  { store, writer }: Toolkit,
): Written {
  return writePacked(path, store.getBytes(packed), writer);
}

export interface MarkdownJob {
  build: string;
  chunk: number;
  pages: { number: number; input: TwinInput }[];
}

/** The jobs for the pages that have no public twin. */
export function markdownJobs(pages: MarkdownJob["pages"], perChunk: number, build: string): MarkdownJob[] {
  const jobs: MarkdownJob[] = [];
  for (const page of pages) {
    const chunk = Math.floor(page.number / perChunk);
    if (jobs.at(-1)?.chunk !== chunk) jobs.push({ build, chunk, pages: [] });
    jobs.at(-1)?.pages.push(page);
  }
  return jobs;
}

export function writeMarkdownData(
  { build, chunk, pages }: MarkdownJob,
  { store, writer }: Toolkit,
  context: PageContext,
): Written {
  const texts = pages.map(({ number, input }) => [number, new Twin(input, context, store).render().text]);
  const payload = JSON.stringify(Object.fromEntries(texts));
  return writePayload({ build, name: markdownFile(chunk), payload }, { writer });
}
