import type { SiteAddress } from "../model/links.ts";
import type { Page } from "../model/page.ts";
import { PageFinder } from "../model/page-finder.ts";
import type { LeftOutReason } from "../model/report.ts";
import { globMatcher } from "../options/globs.ts";
import type { Settings } from "../options/settings.ts";
import { closes, type Gate } from "../source/gate.ts";
import { listedVersions } from "./versions/listed.ts";

/** Gives the reason why agents may not read a page, or `undefined` if they may. */
export function visibilityOf(settings: Settings, gate: Gate): (page: Page) => LeftOutReason | undefined {
  // Only the owner can hide a version.
  const versioning = listedVersions(settings.versions ?? [], settings.base);
  const isIncluded =
    settings.include === undefined ? () => true : globMatcher(settings.include, settings.base);
  return (page) => {
    const { file, facts } = page;
    // Stubs and error pages are often `noindex` too, but have nothing to keep back.
    if (facts.role === "redirect" || facts.role === "not-found") return facts.role;
    if (facts.draft) return "draft";
    if (versioning.of(page)?.status === "hidden") return "hidden-version";
    if (!isIncluded(file) || gate.isExcluded(file)) return "excluded";
    const rule = gate.ruleAgainst(file)?.reason;
    // A page may ask to be searched although robots must leave it out. It cannot undo a password.
    if (closes(rule)) return rule;
    if ((facts.noindex || rule) && !facts.searchable) return facts.noindex ? "noindex" : rule;
    if (facts.role !== "content") return facts.role;
    return facts.hasText || facts.title ? undefined : "empty";
  };
}

/** The files that only private pages name as their own Markdown. Each is as private as its page, whatever it holds. */
export function privateMarkdown(
  pages: Page[],
  address: SiteAddress,
  reasonFor: (page: Page) => LeftOutReason | undefined,
): string[] {
  const finder = new PageFinder(address);
  const linking = pages.filter(({ facts }) => facts.markdownLink && facts.role === "content");
  const isPrivate = (page: Page): boolean => (reasonFor(page) ?? "empty") !== "empty";
  const filesOf = (some: Page[]): string[] =>
    some.flatMap((page) => finder.from(page)(page.facts.markdownLink ?? "") ?? []);
  const ofPublic = new Set(filesOf(linking.filter((page) => !isPrivate(page))));
  return filesOf(linking.filter(isPrivate)).filter((file) => !ofPublic.has(file));
}
