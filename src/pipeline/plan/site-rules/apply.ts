/** Which pages the site's own `robots.txt` and `_headers` keep from agents. */
import { encodePath, NOWHERE } from "../../../core/paths.ts";
import { publishedPathOf, type SiteAddress } from "../../model/links.ts";
import type { Page } from "../../model/page.ts";
import type { WholeSiteRule } from "../../model/plan.ts";
import { linesOf, parseHeaderRules } from "../../source/site-rules.ts";
import { BASIC_AUTH, headerRules, ROBOTS_TAG } from "./headers.ts";
import { robotsRules } from "./robots.ts";
import type { PageUrls, RuleSet } from "./rule-set.ts";

export type SiteRuleReason = "robots-txt" | "noindex-header" | "basic-auth";

export interface SiteRuleVerdicts {
  /** By a page's file. */
  blocked: Map<string, SiteRuleReason>;
  wholeSite: WholeSiteRule[];
}

export function applySiteRules(pages: Page[], dir: string, address: SiteAddress): SiteRuleVerdicts {
  const verdicts: SiteRuleVerdicts = { blocked: new Map(), wholeSite: [] };
  if (pages.length === 0) return verdicts;
  const root = new URL(address.root ?? address.mount, NOWHERE);
  const host = root.origin === NOWHERE ? undefined : root.hostname;
  const headers = parseHeaderRules(linesOf(dir, "_headers"));
  const robots = linesOf(dir, "robots.txt");
  // The strongest reason comes last, and replaces the others.
  const kinds: [SiteRuleReason, string, RuleSet | false][] = [
    ["robots-txt", "robots.txt", robots.length > 0 && robotsRules(robots)],
    ["noindex-header", "_headers", headers.length > 0 && headerRules(headers, ROBOTS_TAG, host)],
    ["basic-auth", "_headers", headers.length > 0 && headerRules(headers, BASIC_AUTH, host)],
  ];
  for (const [reason, file, rules] of kinds) {
    // On a site that is mounted under a path, owners write their rules both with that path and without it.
    for (const mount of rules ? new Set([root.pathname, "/"]) : []) {
      const { blocked, dropped } = judge(rules as RuleSet, pages, mount, address);
      for (const page of blocked) verdicts.blocked.set(page, reason);
      for (const rule of dropped)
        if (!verdicts.wholeSite.some((known) => known.rule === rule)) verdicts.wholeSite.push({ file, rule });
    }
  }
  return verdicts;
}

/** A rule that covers the whole site, as on a preview, covers our files too. It is put aside, and the rest apply. */
function judge(
  rules: RuleSet,
  pages: Page[],
  mount: string,
  address: SiteAddress,
): { blocked: string[]; dropped: string[] } {
  const blocked = pages
    .map(({ file }) => file)
    .filter((file) => rules.blocks(urlsOf(file, publishedPathOf(file, address), mount)));
  if (blocked.length < pages.length) return { blocked, dropped: [] };
  const { rest, dropped } = rules.withoutRoot(urlsOf("index.html", "", mount));
  if (dropped.length === 0) return { blocked, dropped };
  const next = judge(rest, pages, mount, address);
  return { blocked: next.blocked, dropped: [...dropped, ...next.dropped] };
}

function urlsOf(file: string, path: string, mount: string): PageUrls {
  const main = mount + path.replace(/#.*/s, "");
  const asFile = mount + encodePath(file);
  // A page that comes from another format has no other address. A rule for `*.md` is meant for the twins.
  const others = /\.html?$/i.test(file) ? [asFile, asFile.replace(/(?:\/index)?\.html?$/i, "")] : [];
  return { main, others, isHome: path === "" };
}
