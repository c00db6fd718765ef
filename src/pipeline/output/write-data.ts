import { createHash } from "node:crypto";
import { dataPath } from "../../core/format/data-file.ts";
import { FORMAT, MANIFEST_PATH, type Manifest, serializeManifest } from "../../core/format/manifest.ts";
import { textFile } from "../../core/format/records.ts";
import { COUNTS } from "../index/page-words.ts";
import type { SearchIndex } from "../index/search-index.ts";
import type { DataFiles } from "../model/data-files.ts";
import type { PageStore } from "../model/page-store.ts";
import type { Plan } from "../model/plan.ts";
import type { Writer, Written } from "../plumbing/folder/writer.ts";
import type { Extent } from "../plumbing/storage/store.ts";
import type { Pool } from "../plumbing/threads/pool.ts";
import { markdownJobs, writeMarkdownData, writeTextChunk } from "./bulk-data.ts";
import { pagesPerMarkdown, writePayload } from "./data-files.ts";
import type { PageContext } from "./page-context.ts";
import { listFiles, pageShards } from "./page-data.ts";
import { twinInputOf } from "./page-jobs.ts";
import { postData } from "./post-data.ts";

export interface SiteData {
  plan: Plan;
  twins: Map<string, string>;
  /** Each readable page's record, as JSON. */
  records: string[];
  index: SearchIndex | undefined;
  textChunks: Extent[];
  context: PageContext;
}

/** Writes the build's data files and then, when all that it names is there, the manifest. */
export async function writeData(
  { plan, twins, records, index, textChunks, context }: SiteData,
  pool: Pool,
  store: PageStore,
  writer: Writer,
): Promise<Written[]> {
  const { pages, profile, site, groups, pagefind } = plan;
  const shards = pageShards(pages, records);
  const blog = postData(plan, shards.size);
  const files: DataFiles = new Map([
    ...listFiles(pages, twins),
    ...shards,
    ...(blog?.files ?? []),
    ...(index?.files ?? []),
  ]);
  const untwinned = pages.flatMap((page, number) =>
    twins.has(page.file) ? [] : [{ number, input: twinInputOf(page, store) }],
  );
  const perMarkdown = pagesPerMarkdown(pages.length, untwinned.length, files.size);
  const content = {
    profile,
    site,
    groups,
    pageShards: shards.size,
    pagesPerMarkdown: perMarkdown > 1 ? perMarkdown : undefined,
    index: index?.layout,
    pagefind,
    blog: blog?.layout,
  };
  const build = hashOfBuild(content, files, plan, store);
  const written = await Promise.all([
    pool.map(
      writeTextChunk,
      textChunks.map((packed, chunk) => ({ path: dataPath(build, textFile(chunk)), packed })),
    ),
    pool.map(writeMarkdownData, markdownJobs(untwinned, perMarkdown, build), { shared: context }),
    pool.map(
      writePayload,
      [...files].map(([name, payload]) => ({ build, name, payload })),
    ),
  ]);
  const manifest: Manifest = { format: FORMAT, build, ...content };
  return [...written.flat(), writer.own(MANIFEST_PATH, serializeManifest(manifest))];
}

/** Covers every data file: the text chunks by their pages' digests, and stored Markdown by its check in a record. */
function hashOfBuild(manifest: object, files: DataFiles, { pages }: Plan, store: PageStore): string {
  const hash = createHash("sha256").update(JSON.stringify(manifest));
  for (const [name, payload] of files) hash.update(`${name}\0`).update(payload);
  for (const { file } of pages) hash.update(store.partOf(file, COUNTS).digest);
  return hash.digest("hex").slice(0, 12);
}
