/** Which pages the site's own `robots.txt` and `_headers` keep from agents. */
import { encodePath, NOWHERE } from "../../../core/paths.ts";
import { publishedPathOf, type SiteAddress } from "../../model/links.ts";
import type { Page } from "../../model/page.ts";
import type { WholeSiteRule } from "../../model/plan.ts";
import { parseRobotsTxt } from "../../source/robots/robots-txt.ts";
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
  const { mounts, host } = placeOf(address);
  const headers = parseHeaderRules(linesOf(dir, "_headers"));
  const robots = linesOf(dir, "robots.txt");
  // The strongest reason comes last, and replaces the others.
  const kinds: [SiteRuleReason, string, RuleSet | false][] = [
    ["robots-txt", "robots.txt", robots.length > 0 && robotsRules(parseRobotsTxt(robots.join("\n")).rules)],
    ["noindex-header", "_headers", headers.length > 0 && headerRules(headers, ROBOTS_TAG, host)],
    ["basic-auth", "_headers", headers.length > 0 && headerRules(headers, BASIC_AUTH, host)],
  ];
  for (const [reason, file, rules] of kinds) {
    if (!rules) continue;
    for (const mount of mounts) {
      const { blocked, dropped } = judge(rules, pages, mount, address);
      for (const page of blocked) verdicts.blocked.set(page, reason);
      for (const rule of dropped)
        if (!verdicts.wholeSite.some((known) => known.rule === rule)) verdicts.wholeSite.push({ file, rule });
    }
  }
  return verdicts;
}

/** Tells whether a file that a page loads is behind a password which the rest of the site does not have. */
export function passwordTest(dir: string, address: SiteAddress): (file: string) => boolean {
  const { mounts, host } = placeOf(address);
  const rules = headerRules(parseHeaderRules(linesOf(dir, "_headers")), BASIC_AUTH, host);
  const narrower = mounts.map((mount) => ({ mount, ...rules.withoutRoot(urlsOf("index.html", "", mount)) }));
  return (file) => narrower.some(({ mount, rest }) => rest.blocks(urlsOf(file, encodePath(file), mount)));
}

/** On a site that is mounted under a path, owners write their rules both with that path and without it. */
function placeOf(address: SiteAddress): { mounts: string[]; host: string | undefined } {
  const { origin, hostname, pathname } = new URL(address.root ?? address.mount, NOWHERE);
  return { mounts: [...new Set([pathname, "/"])], host: origin === NOWHERE ? undefined : hostname };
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
  if (!/\.html?$/i.test(file)) return { main, others: [], source: asFile, isHome: false };
  return { main, others: [asFile, asFile.replace(/(?:\/index)?\.html?$/i, "")], isHome: main === mount };
}
