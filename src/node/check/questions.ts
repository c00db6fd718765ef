/** Asks a site's search the owner's questions, as an agent would, and sees whether the right pages answer. */
import { ALL_SEARCH_CODE } from "../../core/calls/server-search.ts";
import { SitehandError } from "../../core/failure.ts";
import type { PageRecord, SectionRecord } from "../../core/format/records.ts";
import { decodePath, NOWHERE, parseUrl } from "../../core/paths.ts";
import type { Site } from "../../core/tools/descriptor.ts";
import { type FoundPage, findPage } from "../../core/tools/find-page.ts";
import { errorOf } from "../../core/tools/results.ts";
import { openSite, sourceOf } from "../open-site.ts";
import { type Question, readQuestions } from "./questions-file.ts";

/** What `sitehand check --questions FILE --json` prints. */
export interface QuestionsReport {
  /** The folder or URL, as it was given. */
  location: string;
  /** Whether every question was answered. */
  ok: boolean;
  questions: QuestionResult[];
}

export interface QuestionResult {
  query: string;
  /** As the file has them. */
  expected: string[];
  ok: boolean;
  /** The place of the first right result, from 1. */
  rank?: number;
  results: { url: string; title: string; heading?: string }[];
  /** The search's error, and each expected page or section that the site does not have. */
  problems: string[];
}

type FindPage = (address: string) => Promise<FoundPage | undefined>;

export async function checkQuestions(location: string, file: string): Promise<QuestionsReport> {
  const asked = readQuestions(file);
  const site = await openSite(location);
  const { reader, read, root } = sourceOf(location);
  const find: FindPage = (address) =>
    reader.withSnapshot(read, new AbortController().signal, (snapshot) =>
      findPage(address, {
        snapshot,
        searchCode: ALL_SEARCH_CODE,
        root: root ?? snapshot.manifest.site.root ?? "/",
        lang: "",
      }),
    );
  const questions: QuestionResult[] = [];
  for (const question of asked) questions.push(await answer(question, site, find));
  return { location, ok: questions.every(({ ok }) => ok), questions };
}

async function answer(question: Question, site: Site, find: FindPage): Promise<QuestionResult> {
  const { query, expected } = question;
  const { results, problems } = await search(question, site);
  const targets: FoundPage[] = [];
  for (const address of expected) {
    // The same file serves for a folder, a preview and the published site, so an address's host does not count.
    const url = parseUrl(address, NOWHERE);
    const target = (await find(address)) ?? (url && (await find(url.pathname + url.search + url.hash)));
    if (!target) problems.push(`Agents can read no page at ${address}.`);
    else if (!hasId(target)) problems.push(`The page has no section at ${address}.`);
    else targets.push(target);
  }
  const found = await Promise.all(results.map(({ url }) => find(url)));
  const rank = found.findIndex((result) => result && targets.some((target) => isInside(result, target))) + 1;
  return { query, expected, ok: rank > 0, rank: rank || undefined, results, problems };
}

async function search(
  { query, input }: Question,
  site: Site,
): Promise<Pick<QuestionResult, "results" | "problems">> {
  const named = (name: string): string | undefined =>
    site.tools.find((tool) => tool.name.endsWith(name))?.name;
  const docs = named("search_documentation");
  const tool = docs ?? named("search_posts");
  if (!tool) throw new SitehandError('The site has no search tool to ask; build it with "search" on.');
  const reply = await site.call(tool, { [docs ? "query" : "keyword"]: query, ...input });
  const error = errorOf(reply);
  const hits = (reply.results ?? reply.posts ?? []) as QuestionResult["results"];
  return {
    results: hits.map(({ url, title, heading }) => ({ url, title, heading })),
    problems: error ? [`The search failed: ${error.message}`] : [],
  };
}

function sectionOf(page: PageRecord, fragment: string): SectionRecord | undefined {
  const ids = [fragment, decodePath(fragment)].filter(Boolean);
  return page.sections.find(([, anchor, , , , ...others]) =>
    ids.some((id) => id === anchor || others.includes(id)),
  );
}

function hasId({ page, fragment }: FoundPage): boolean {
  const leadsToTop = !fragment || [fragment, decodePath(fragment)].some((id) => page.ids?.includes(id));
  return leadsToTop || sectionOf(page, fragment) !== undefined;
}

/** Whether a result is on the expected page and, if that names a section, in it or in one of its subsections. */
function isInside(result: FoundPage, target: FoundPage): boolean {
  if (result.page.path !== target.page.path) return false;
  const wanted = sectionOf(target.page, target.fragment);
  const given = sectionOf(result.page, result.fragment);
  // A section without an id of its own is found under the nearest anchor before it.
  return (
    !wanted ||
    given?.[1] === wanted[1] ||
    (given !== undefined && given[3] >= wanted[3] && given[3] < wanted[4])
  );
}
