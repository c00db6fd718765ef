import { createHash } from "node:crypto";
import { dataPath } from "../../../core/format/data-file.ts";
import { FORMAT, MANIFEST_PATH, type Manifest, serializeManifest } from "../../../core/format/manifest.ts";
import { markdownFile, pageShardOf } from "../../../core/format/records.ts";
import type { Writer, Written } from "../../folder/writer.ts";
import type { BuiltIndex } from "../../index/build-index.ts";
import {
  fileBudget,
  PACKED_PREFIX,
  type PackedFile,
  packFile,
  shardCount,
  sizeClassOf,
} from "../../model/data-files.ts";
import type { PageStore } from "../../model/page-store.ts";
import type { Plan } from "../../model/plan.ts";
import type { BuildPool } from "../../model/toolkit.ts";
import type { BuildCache } from "../../plumbing/storage/cache.ts";
import type { PageContext } from "../pages/page-context.ts";
import { twinInputOf } from "../pages/page-jobs.ts";
import type { TwinInput } from "../pages/twin.ts";
import { hashesOf, packMarkdown, writeDataFile } from "./data-files.ts";
import { filterData } from "./filter-data.ts";
import { listFiles, pageShards } from "./page-data.ts";
import { postData } from "./post-data.ts";

export interface SiteData {
  plan: Plan;
  twins: Map<string, string>;
  /** Each readable page's record, as JSON. */
  records: string[];
  index: BuiltIndex | undefined;
  context: PageContext;
}

/** Up to this many files, a hash for each costs a search less than 2 KB in the manifest. */
const FEW_FILES = 400;

/** Writes the build's data files and then, when all that it names is there, the manifest. */
export async function writeData(
  data: SiteData,
  { pool, store, cache }: { pool: BuildPool; store: PageStore; cache: BuildCache },
  writer: Writer,
): Promise<Written[]> {
  const { plan, twins, records, index, context } = data;
  const { pages, profile, site, groups, pagefind } = plan;
  const shards = pageShards(plan, records);
  const blog = postData(plan, shards.size);
  const filters = filterData(pages, index?.ids);
  const payloads = new Map([
    ...(filters?.files ?? []),
    ...listFiles(pages, twins, index?.ids),
    ...shards,
    ...(blog?.files ?? []),
  ]);
  const markdown = markdownShards(data, payloads.size + (index?.files.size ?? 0), store);
  const packed = await Promise.all([
    pool.map(packFile, [...payloads.values()]),
    pool.map(packMarkdown, markdown, { shared: context }),
  ]);
  const names = [...payloads.keys(), ...markdown.map((_, shard) => markdownFile(shard))];
  const files = new Map([
    ...packed.flat().map((file, at) => [names[at] ?? "", file] as const),
    ...(index?.files ?? []),
  ]);
  for (const file of files.values()) cache.keep(PACKED_PREFIX + file.hash, file);
  const content = {
    profile,
    site,
    groups,
    pageShards: shards.size,
    markdownShards: markdown.length || undefined,
    filterShards: filters?.shards,
    index: index?.layout,
    pagefind,
    blog: blog?.layout,
    files: hashesOf(files, files.size > FEW_FILES ? Math.max(6, 3 * sizeClassOf(pages.length)) : 1),
  };
  const build = createHash("sha256").update(JSON.stringify(content)).digest("hex").slice(0, 12);
  const manifest: Manifest = { format: FORMAT, build, ...content };
  const paths = [...files].map(([name, file]): [string, PackedFile] => [dataPath(manifest, name), file]);
  return [...(await pool.map(writeDataFile, paths)), writer.own(MANIFEST_PATH, serializeManifest(manifest))];
}

/** The pages without a public twin, spread over the files that `otherFiles` leave free. */
function markdownShards(
  { plan, twins }: SiteData,
  otherFiles: number,
  store: PageStore,
): [string, TwinInput][][] {
  const pages = plan.pages.filter(({ file }) => !twins.has(file));
  if (pages.length === 0) return [];
  // In tens, so that one more file of another kind does not move every page.
  const room = 10 * Math.floor((fileBudget(plan.pages.length).all - otherFiles) / 10);
  const shards = Array.from({ length: shardCount(pages.length, room) }, (): [string, TwinInput][] => []);
  for (const page of pages)
    shards[pageShardOf(page.path, shards.length)]?.push([page.path, twinInputOf(page, store)]);
  return shards;
}
