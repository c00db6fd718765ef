/** The data files that hold the site's text. They go from the spool to the disk, on any thread. */
import { markdownFile } from "../../core/format/records.ts";
import type { PassageOrder } from "../index/passage-order.ts";
import { splitEncoded } from "../index/passages.ts";
import type { Written } from "../plumbing/folder/writer.ts";
import type { Spooled } from "../plumbing/storage/scratch.ts";
import type { Workbench } from "../plumbing/threads/toolkit.ts";
import { pack, writePacked, writePayload } from "./data-files.ts";
import { Twin, type TwinInput } from "./twin.ts";

/** A run of text chunks, and the pages that have passages in it. */
export interface TextJob {
  passagesPerChunk: number;
  pages: { path: string; title: string; passages: Spooled<Uint8Array> }[];
  /** How many of the first page's passages belong to an earlier job. */
  skip: number;
}

const CHUNKS_PER_JOB = 16;

export function textJobs({ pages, passagesPerChunk }: PassageOrder): TextJob[] {
  const perJob = passagesPerChunk * CHUNKS_PER_JOB;
  const jobs: TextJob[] = [];
  let first = 0;
  for (const { path, title, passages, passageCount } of pages) {
    for (let number = Math.floor(first / perJob); number * perJob < first + passageCount; number++) {
      const skip = number * perJob - first;
      jobs[number] ??= { passagesPerChunk, pages: [], skip };
      jobs[number]?.pages.push({ path, title, passages });
    }
    first += passageCount;
  }
  return jobs;
}

/** The chunks wait in the spool: their paths hold the build's hash, which is known only once the index is built. */
export function packTextChunks(job: TextJob, { spool }: Workbench): Spooled<Uint8Array>[] {
  const { passagesPerChunk, skip } = job;
  const records = job.pages
    .flatMap(({ path, title, passages }) => {
      const page = Buffer.from(`${path}\0${title}\0`);
      return splitEncoded(spool.getBytes(passages)).map((passage) => [page, passage]);
    })
    .slice(skip, skip + passagesPerChunk * CHUNKS_PER_JOB);
  return Array.from({ length: Math.ceil(records.length / passagesPerChunk) }, (_, chunk) => {
    const payload = Buffer.concat(
      records.slice(chunk * passagesPerChunk, (chunk + 1) * passagesPerChunk).flat(),
    );
    return spool.putBytes(pack(payload));
  });
}

export function writeTextChunk(
  { path, packed }: { path: string; packed: Spooled<Uint8Array> },
  { spool, writer }: Workbench,
): Written {
  return writePacked(path, spool.getBytes(packed), writer);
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
  { context, spool, writer }: Workbench,
): Written {
  const texts = pages.map(({ number, input }) => [number, new Twin(input, context, spool).render().text]);
  const payload = JSON.stringify(Object.fromEntries(texts));
  return writePayload({ build, name: markdownFile(chunk), payload }, { writer });
}
