import { MAX_FILTER_CHARS } from "../../core/format/filters.ts";
import { clip } from "../../core/text.ts";
import type { BuildReport } from "../model/report.ts";
import { isShortFilter, statedFilters } from "../plan/filters.ts";
import { addToList } from "../plumbing/collections.ts";
import { aboutFiles } from "./about-files.ts";
import type { PlannedBuild } from "./planned-build.ts";

/** A site may get one mark wrong in thousands of ways, and the first few show the fault. */
const MAX_NOTICES = 10;

/** The marks in listed pages that the build did not follow, with one notice for each kind. */
export function markNotices({ plan }: PlannedBuild): BuildReport["notices"] {
  const filesBy = new Map<string, string[]>();
  for (const page of plan.pages.filter(({ unlisted }) => !unlisted)) {
    const tooLong = statedFilters(page, page.post)
      .filter((filter) => !isShortFilter(filter))
      .map((filter) => JSON.stringify(clip(filter.slice(0, filter.indexOf(":")), 40)))
      .map((key) => `A filter of ${key} has over ${MAX_FILTER_CHARS} characters, and is left out`);
    for (const problem of new Set([...(page.facts.marks?.problems ?? []), ...tooLong]))
      addToList(filesBy, problem, page.file);
  }
  return [...filesBy]
    .sort(([, a], [, b]) => b.length - a.length)
    .slice(0, MAX_NOTICES)
    .flatMap(([problem, files]) =>
      aboutFiles("mark-not-followed", files, (names) => `${problem}: ${names}.`),
    );
}
