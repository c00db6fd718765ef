import type { LeftOutReason } from "../model/report.ts";
import type { Settings } from "../options/settings.ts";
import type { ReadPage } from "../read-page.ts";
import { pathPattern } from "./path-pattern.ts";
import type { Versioning } from "./versions.ts";

/** Whether the owner keeps such a page back, so that even its title and address must not show. */
export function isPrivate(reason: LeftOutReason | undefined): boolean {
  return reason === "noindex" || reason === "draft" || reason === "hidden-version" || reason === "excluded";
}

/** Gives the reason why agents may not read a page, or `undefined` if they may. */
export function visibilityOf(
  settings: Settings,
  versioning: Versioning,
): (page: ReadPage) => LeftOutReason | undefined {
  const isIncluded =
    settings.include === undefined ? () => true : globMatcher(settings.include, settings.base);
  const isExcluded = globMatcher(settings.exclude ?? [], settings.base);
  return (page) => {
    const { file, facts } = page;
    // Stubs and error pages are often `noindex` too, but have nothing to keep back.
    if (facts.role === "redirect" || facts.role === "not-found") return facts.role;
    if (facts.draft) return "draft";
    if (versioning.of(page)?.status === "hidden") return "hidden-version";
    if (!isIncluded(file) || isExcluded(file)) return "excluded";
    if (facts.noindex && !facts.searchable) return "noindex";
    if (facts.role !== "content") return facts.role;
    return page.wordCount === 0 && page.passageCount === 1 && !facts.title ? "empty" : undefined;
  };
}

/** A glob that matches a folder matches all that is in it; one that starts with "!" takes files back out. */
function globMatcher(globs: string | string[], base: string | undefined): (file: string) => boolean {
  const anyOf = (patterns: string[]): ((file: string) => boolean) => {
    const compiled = patterns.map((pattern) => pathPattern(pattern, base));
    return (file) => compiled.some((depthIn) => depthIn(file) !== undefined);
  };
  const all = [globs].flat();
  const negated = all.filter((glob) => glob.startsWith("!")).map((glob) => glob.slice(1));
  const plain = all.filter((glob) => !glob.startsWith("!"));
  const isTaken = anyOf(plain.length === 0 && negated.length > 0 ? ["**"] : plain);
  const isTakenBack = anyOf(negated);
  return (file) => isTaken(file) && !isTakenBack(file);
}
