import picomatch from "picomatch";
import type { Settings } from "../options/settings.ts";
import type { LeftOutReason } from "../report.ts";
import type { ReadPage } from "../work/read-page.ts";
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
  const isIncluded = settings.include === undefined ? () => true : globMatcher(settings.include);
  const isExcluded = globMatcher(settings.exclude ?? []);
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
function globMatcher(globs: string | string[]): (file: string) => boolean {
  const expand = (glob: string): string[] => {
    const bare = glob.replace(/^!?(?:\.?\/)*|\/+$/g, "");
    return bare ? [bare, `${bare}/**`] : ["**"];
  };
  const all = [globs].flat();
  const negated = all.filter((glob) => glob.startsWith("!"));
  const plain = all.filter((glob) => !glob.startsWith("!"));
  const patterns = plain.length === 0 && negated.length > 0 ? ["**"] : plain.flatMap(expand);
  const matches = picomatch(patterns, { dot: true, ignore: negated.flatMap(expand) });
  return (file) => matches(file);
}
