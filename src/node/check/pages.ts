/** Opens a sample of the site's pages in the browser, and runs the checks on each. */
import { messageOf } from "../../core/failure.ts";
import { type Manifest, OWN_FOLDER } from "../../core/format/manifest.ts";
import type { ListedPage } from "../../core/reader/page-list.ts";
import { offeredTools, publicName } from "../../core/tools/describe.ts";
import type { Audit } from "./audit.ts";
import { Calls } from "./calls.ts";
import type { DevTools } from "./devtools.ts";
import { checkFallback } from "./files.ts";
import { pageState } from "./in-page.ts";
import { Links } from "./links.ts";
import { blockedByPolicy, checkRegistration, settledState } from "./registration.ts";
import { ShownText } from "./shown-text.ts";
import { Tab } from "./tab.ts";
import { readingTools } from "./twins.ts";

export interface Visits {
  /** The tools that registered. */
  tools: Set<string>;
  /** The site paths of the files in our own folder that the pages asked for, each with its last query. */
  files: Map<string, string>;
}

/** `count` pages, evenly spread and always the same. A post is among them if the site has one. */
export function sampleOf(pages: ListedPage[], count: number): ListedPage[] {
  const step = Math.max(1, pages.length / count);
  const sample = pages.filter((_, index) => index % step < 1).slice(0, count);
  const post = pages.find((page) => page.post);
  return post && !sample.some((page) => page.post) ? sample.with(-1, post) : sample;
}

export async function visitPages(
  audit: Audit,
  devtools: DevTools,
  manifest: Manifest,
  pages: ListedPage[],
): Promise<Visits> {
  const { host, findings, checked } = audit;
  const { profile } = manifest;
  const shownText = new ShownText(audit, readingTools(audit, manifest));
  const links = new Links(audit, await checkFallback(audit));
  const calls = new Calls(audit, profile, links);
  const expected = offeredTools(profile, true).map((name) => publicName(name, profile));
  const visits: Visits = { tools: new Set(), files: new Map() };
  for (const page of pages) {
    const url = host.root + page.path;
    const at = host.name(url);
    if (!(await links.check(url))) continue;
    const { headers } = await host.get(url, 0);
    const tab = await Tab.create(devtools, host);
    try {
      await tab.goTo(url);
      const state = await settledState(tab, expected);
      if (state.origin !== host.root.origin) throw new Error("it leaves the site");
      checkRegistration(audit, at, state, headers, expected);
      for (const { name, refusal } of state.tools) if (!refusal) visits.tools.add(name);
      await calls.tryOn(tab, page);
      await shownText.compare(tab, page.path);
      const directives = blockedByPolicy(await tab.run(pageState));
      if (directives.length > 0) findings.add("csp-blocks-tools", at, directives.join(", "));
    } catch (error) {
      findings.add("page-unresponsive", at, messageOf(error));
    }
    await tab.close();
    checked.pages++;
    for (const asked of tab.requested) {
      const [path = "", query = ""] = asked.slice(host.root.href.length).split(/(?=\?)/);
      if (asked.startsWith(`${host.root}${OWN_FOLDER}/`)) visits.files.set(path, query);
    }
  }
  calls.reportMisses();
  shownText.report();
  return visits;
}
