import type { Page } from "../model/page.ts";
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
