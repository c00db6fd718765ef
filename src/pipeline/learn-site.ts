import { statSync } from "node:fs";
import { join } from "node:path";
import { hashText } from "../core/text.ts";
import { surveyPage } from "./extract/survey-page.ts";
import { learnTemplate } from "./extract/template/learn.ts";
import { findRepeatedText } from "./extract/template/repeated-text.ts";
import type { PageSurvey } from "./extract/template/survey.ts";
import type { Job } from "./job.ts";
import { UnreadableFile } from "./model/source.ts";
import type { SampleFindings } from "./model/template.ts";
import { globMatcher } from "./options/globs.ts";
import { remember } from "./plumbing/storage/cache.ts";
import type { CacheEntry } from "./plumbing/storage/cache-file.ts";
import { encodePart, jsonPart } from "./plumbing/storage/store.ts";
import { documentBytes } from "./source/file-bytes.ts";

export const SAMPLE_SIZE = 20;
/** Stubs and source listings do not count, and may be most of a site. */
const MAX_TRIED = 100;
/** A large page shows the same template as a small one, and only takes longer. */
const MAX_BYTES = 400_000;

const SURVEY = jsonPart<PageSurvey | null>("survey");
const FINDINGS = jsonPart<SampleFindings>("findings");

/**
 * Learns what only several pages together can tell, before any page is read. The sample is the pages whose paths
 * have the lowest hashes, so a new page seldom enters it, and an edited one changes only its own survey.
 */
export function learnSite(job: Job): SampleFindings {
  const { settings, source, store, cache } = job;
  const isIncluded = globMatcher(settings.include ?? "**", settings.base);
  const isExcluded = globMatcher(settings.exclude ?? [], settings.base);
  const files = source.documents
    .filter(({ format }) => format === "html")
    .map(({ file }) => ({ file, hash: hashText(file) }))
    .sort((a, b) => a.hash - b.hash)
    .map(({ file }) => file);
  const sample: CacheEntry[] = [];
  let tried = 0;
  for (const file of files) {
    if (sample.length === SAMPLE_SIZE || tried === MAX_TRIED) break;
    if (!isIncluded(file) || isExcluded(file)) continue;
    tried++;
    const entry = survey(file, job);
    if (entry && (entry.record.parts[SURVEY.name] ?? 0) > "null".length) sample.push(entry);
  }
  const inputs = [String(settings.template), ...sample.map(({ key }) => key)];
  const entry = remember(store, cache.earlier("\0findings"), inputs, () => {
    const surveys = sample.flatMap(({ record }) => store.get(record, SURVEY) ?? []);
    const template = settings.template ? learnTemplate(surveys) : undefined;
    return [encodePart(FINDINGS, { template, repeated: findRepeatedText(surveys, template?.places ?? []) })];
  });
  cache.keep("\0findings", entry);
  return store.get(entry.record, FINDINGS);
}

/** Gives `undefined` for a page that cannot be read. The build says why when it reads that page. */
function survey(file: string, { settings, source, store, cache }: Job): CacheEntry | undefined {
  const bytes = smallPage(source.folder.dir, file);
  if (!bytes) return undefined;
  const options = { content: settings.content, ignore: settings.ignore };
  // No file has NUL in its name.
  const name = `\0survey ${file}`;
  try {
    const entry = remember(store, cache.earlier(name), [name, JSON.stringify(options), bytes], () => [
      encodePart(SURVEY, surveyPage(bytes, file, options) ?? null),
    ]);
    cache.keep(name, entry);
    return entry;
  } catch (error) {
    if (error instanceof UnreadableFile) return undefined;
    throw error;
  }
}

function smallPage(dir: string, file: string): Buffer | undefined {
  try {
    // The size on disk counts our own tags, which the first build has not added yet.
    const isSmall = statSync(join(dir, file)).size < 2 * MAX_BYTES;
    const bytes = isSmall ? documentBytes(dir, { file, format: "html" }) : undefined;
    return bytes && bytes.length <= MAX_BYTES ? bytes : undefined;
  } catch (error) {
    if (error instanceof UnreadableFile || isSystemError(error)) return undefined;
    throw error;
  }
}

function isSystemError(error: unknown): boolean {
  return error instanceof Error && "syscall" in error;
}
