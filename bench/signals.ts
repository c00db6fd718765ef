/** What each signal of the ranking is worth: how many queries of all sets lose their answer without it. */
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import * as weights from "../src/core/search/weights.ts";
// The weights are changed in this process, so the build runs from the source, on one thread.
import { build, openSite } from "../src/index.ts";
import { namesOf } from "./names.ts";
import { WORK } from "./programs.ts";
import { EVAL, isHeldOut, loadScorer, type Query, TUNING, urlsFrom } from "./query-sets.ts";
import { type Comparison, printTable } from "./table.ts";

const { BM25, EMPHASIS, FIELDS, PRIORS, SCORE } = weights;

/** For each signal, the values that take it out. */
const SIGNALS: Record<string, [group: object, values: object]> = {
  "Headings, titles and links": [FIELDS, { name: 1, parent: 1, pageTitle: 1 }],
  "The page's own score": [BM25, { pageShare: 0 }],
  "Being cited": [PRIORS, { cited: 0 }],
  "Release notes": [PRIORS, { releaseNotes: 0 }],
  "Lists of links and bare headings": [PRIORS, { signpost: 0 }],
  "A term's emphasis": [EMPHASIS, { repeated: 0, inHeading: 0 }],
  "The knee in rarity": [SCORE, { rarityKnee: Infinity }],
  "Holding more of the query": [SCORE, { coverage: 0 }],
  "A whole heading, or a name's definition": [SCORE, { named: 0 }],
  "The same order": [SCORE, { sameOrder: 0, run: 0 }],
  "The unlisted passages of a frequent term": [SCORE, { unlisted: 1e9 }],
  "All wordings as one query": [SCORE, { joinedWordings: 0 }],
  "The typed form, and one sentence": [SCORE, { closeness: 0 }],
};

const REAL = ["python", "postgresql", "django", "handbook-zh", "git", "nodejs"];
const PUBLIC = ["aws-docs", "xquad-en", "xquad-de", "xquad-ru", "xquad-zh", "jsquad-ja"];

export async function signals(): Promise<Comparison[]> {
  const changes = new Map(Object.keys(SIGNALS).map((name): [string, number[]] => [name, []]));
  for (const site of [...REAL, ...PUBLIC]) {
    const dir = join(WORK, site);
    const queries = (await prepare(site, dir)).filter(isHeldOut);
    const rebuild = (): Promise<unknown> =>
      build({ dir, site: "https://site.invalid/", llms: false, cache: false, threads: 1 });
    await rebuild();
    const usual = await pointsOf(queries, dir);
    // The signals that a search applies come first, as they need no new build.
    for (const [name, [group, values]] of Object.entries(SIGNALS).reverse()) {
      const before = { ...group };
      Object.assign(group, values);
      if (group !== SCORE) await rebuild();
      const without = await pointsOf(queries, dir);
      changes.get(name)?.push(...without.map((points, at) => (usual[at] ?? 0) - points));
      Object.assign(group, before);
    }
  }
  const sumOf = (numbers: number[]): number => numbers.reduce((sum, number) => sum + number, 0);
  const rows = [...changes].map(([name, losses]) => [
    name,
    losses.length,
    sumOf(losses).toFixed(1),
    Math.sqrt(sumOf(losses.map((loss) => loss ** 2))).toFixed(1),
  ]);
  printTable("Signals, on the held-out half", ["Signal", "Queries", "Points lost without it", "Noise"], rows);
  return [];
}

/** Puts a site in `dir`, and gives all its queries. One that has alternatives is asked with them and without. */
async function prepare(site: string, dir: string): Promise<Query[]> {
  const { readLines, render } = await loadScorer();
  if (PUBLIC.includes(site)) {
    rmSync(dir, { recursive: true, force: true });
    render(`${EVAL}/${site}`, dir);
    return readLines(`${EVAL}/${site}/queries.jsonl`);
  }
  const labelled = [`${EVAL}/agent-queries`, `${EVAL}/visitor-queries`, `${EVAL}/answer-tasks`, TUNING]
    .map((folder) => `${folder}/${site}.jsonl`)
    .filter(existsSync)
    .flatMap(readLines);
  const alone = labelled
    .filter(({ alternatives }) => alternatives)
    .map((each) => ({ ...each, alternatives: undefined }));
  return [...labelled, ...alone, ...(await namesOf(site, dir))];
}

/** A query gets half a point for an answer among the first five results, and another half if that is the first. */
async function pointsOf(queries: Query[], dir: string): Promise<number[]> {
  const { score, scoreAnswers } = await loadScorer();
  const site = await openSite(dir);
  const points: number[] = [];
  for (const each of queries) {
    if (each.relevant) {
      const { section1, section5 } = await score(urlsFrom(site), [each], dir);
      points.push((section1 + section5) / 2);
    } else {
      const { query, alternatives } = each;
      const reply = await site.call("search_documentation", { query, alternatives });
      const { answered, answeredFirst } = await scoreAnswers(async () => reply, [each]);
      points.push((answered + answeredFirst) / 2);
    }
  }
  return points;
}
