import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { PageRecord } from "../../../core/format/records.ts";
import type { Written } from "../../folder/writer.ts";
import type { Toolkit } from "../../model/toolkit.ts";
import type { Extent } from "../../plumbing/storage/store.ts";
import { spliceTags } from "../../source/head-splice.ts";
import { entryOffsetsOf } from "./entry-offsets.ts";
import { headTags, type TaggedPage } from "./head-tags.ts";
import type { PageContext } from "./page-context.ts";
import { Twin, type TwinInput, type TwinLayout } from "./twin.ts";

export interface PageJob extends TaggedPage {
  /** Absent if the target has no HTML file for this page. */
  tags?: "add" | "remove";
  /** Set for a readable page. */
  readable?: { input: TwinInput; record: Omit<PageRecord, keyof TwinLayout>; inLlms: boolean };
}

export interface PageOutcome {
  file: string;
  edited: boolean;
  twin?: Written;
  /** The page's `PageRecord`, as JSON. */
  record?: string;
  entryOffsets?: ReturnType<typeof entryOffsetsOf>;
  /** The page's part of `llms-full.txt`. */
  fullText?: Extent;
}

/** Writes a page's twin, and then the tags that point to it. */
export function writePage(job: PageJob, { store, writer }: Toolkit, context: PageContext): PageOutcome {
  const outcome: PageOutcome = { file: job.file, edited: false };
  if (job.readable) {
    const twin = new Twin(job.readable.input, context, store);
    const { text, layout } = twin.render();
    const bytes = Buffer.from(text);
    const record: PageRecord = Object.assign({}, job.readable.record, layout);
    outcome.record = JSON.stringify(record);
    outcome.entryOffsets = entryOffsetsOf(text, record, context.address.root);
    if (job.twin) outcome.twin = writer.public(job.twin, bytes);
    if (job.readable.inLlms)
      outcome.fullText = store.putBytes(twin.readsTheSameAtRoot ? bytes : Buffer.from(twin.renderAtRoot()));
  }
  if (!job.tags) return outcome;
  const before = readFileSync(join(writer.dir, job.file));
  const after = spliceTags(before, (isXml) =>
    job.tags === "add" ? headTags(job, context, isXml, before) : "",
  );
  outcome.edited = !after.equals(before);
  if (outcome.edited) writer.page(job.file, after);
  return outcome;
}
