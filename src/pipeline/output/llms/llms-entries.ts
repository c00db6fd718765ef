/** Which pages `llms.txt` lists, in which order, under which headings, and with what note. */
import { languageOf } from "../../../core/language.ts";
import { clip } from "../../../core/text.ts";
import type { Plan, PlannedPage } from "../../model/plan.ts";
import { globMatcher } from "../../options/globs.ts";
import type { Settings } from "../../options/settings.ts";
import type { LlmsOptions } from "../../options/types.ts";
import { menuGroupsOf } from "../../plan/menu-groups.ts";
import { addToList } from "../../plumbing/collections.ts";

/** The convention gives this heading a meaning: an agent that is short of room skips its links. */
const OPTIONAL = "Optional";
const MAX_NOTE_CHARS = 200;
/** A full stop ends a sentence unless it ends an abbreviation, or a small letter follows. */
const SENTENCE_END =
  /[。！？]|(?<!\b(?:e\.g|i\.e|vs|cf|Dr|Mr|Mrs|Ms|z\. ?B|\p{L}))\.["'”’)]*(?= \P{Ll})|[!?]["'”’)]*(?= )/u;

export interface LlmsSection {
  heading: string;
  pages: PlannedPage[];
}

/** The owner's sections, then the site's own, then "Optional". In each part the site's main language comes first. */
export function llmsSections(plan: Plan, { llmsOptions, base }: Settings): LlmsSection[] {
  const { sections = [], optional = [], exclude = [] } = llmsOptions;
  const isExcluded = globMatcher(exclude, base);
  const isOptional = globMatcher(optional, base);
  const named = sections.map(({ title, include }) => ({
    title,
    include,
    matches: globMatcher(include, base),
  }));
  const menuGroups = menuGroupsOf(plan);
  const folders = sectionsWithPages(plan);
  const headingOf = (page: PlannedPage): string => {
    if (isOptional(page.file)) return OPTIONAL;
    const group = plan.groups[page.group];
    const marks = new Set([
      group?.version,
      group?.status === "unreleased" && group.status,
      plan.profile.languages && group?.lang,
    ]);
    const variant = [...marks].filter(Boolean).join(", ");
    const own = `${menuGroups.get(page.file) ?? (folders.has(page.section) ? page.section : "Pages")}${variant && ` (${variant})`}`;
    return named.find(({ matches }) => matches(page.file))?.title ?? own;
  };
  const languages = [...new Set([languageOf(plan.site.lang), ...plan.groups.map(({ lang }) => lang)])];
  const rankOf = (page: PlannedPage): number => languages.indexOf(plan.groups[page.group]?.lang ?? "");
  const listed = plan.pages
    .filter(({ file, inLlms }) => inLlms && !isExcluded(file))
    .sort((a, b) => rankOf(a) - rankOf(b));

  const byHeading = new Map<string, PlannedPage[]>(named.map(({ title }) => [title, []]));
  for (const page of listed) addToList(byHeading, headingOf(page), page);
  for (const { title, include } of named) sortByGlobs(byHeading.get(title) ?? [], include, base);
  return [...byHeading]
    .map(([heading, pages]) => ({ heading, pages }))
    .sort((a, b) => Number(a.heading === OPTIONAL) - Number(b.heading === OPTIONAL));
}

/** The sections that are more than one page's own folder, as `install` is for `install/index.html`. */
function sectionsWithPages({ pages }: Plan): Set<string> {
  const isOwnFolder = ({ file, section }: PlannedPage): boolean =>
    `/${file}`.endsWith(`/${section}/index.html`);
  return new Set(pages.flatMap((page) => (page.section && !isOwnFolder(page) ? page.section : [])));
}

/** The pages of a section follow the order of its globs. */
function sortByGlobs(pages: PlannedPage[], include: string | string[], base: string | undefined): void {
  const globs = [include]
    .flat()
    .filter((glob) => !glob.startsWith("!"))
    .map((glob) => globMatcher(glob, base));
  const places = new Map(pages.map((page) => [page, globs.findIndex((matches) => matches(page.file))]));
  pages.sort((a, b) => (places.get(a) ?? 0) - (places.get(b) ?? 0));
}

/** A page's description or, if it has none, its first sentence. */
export function noteOf({ description, title, facts: { summary = "" } }: PlannedPage): string | undefined {
  if (description) return description;
  const end = SENTENCE_END.exec(summary);
  const sentence = end ? summary.slice(0, end.index + end[0].length) : summary;
  return sentence === title ? undefined : clip(sentence, MAX_NOTE_CHARS);
}

/** Every glob in the `llms` option. */
export function llmsPatterns({ sections = [], optional = [], exclude = [] }: LlmsOptions): string[] {
  return [...sections.map(({ include }) => include), optional, exclude].flat();
}
