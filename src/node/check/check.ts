import { anySiteReader } from "../../core/calls/server-search.ts";
import { inEnglish } from "../../core/catalogues.ts";
import { Failure, SitehandError } from "../../core/failure.ts";
import { MANIFEST_PATH, type Manifest } from "../../core/format/manifest.ts";
import { type ListedPage, listedPages } from "../../core/reader/page-list.ts";
import { isWebUrl, openSite } from "../open-site.ts";
import { type Audit, readerOf } from "./audit.ts";
import { launchChromium, requireChromium } from "./chromium.ts";
import { checkFile, checkFolder, siteWideFiles } from "./files.ts";
import { Findings } from "./findings.ts";
import { CheckedHost } from "./host.ts";
import { sampleOf, visitPages } from "./pages.ts";
import type { CheckReport } from "./report.ts";
import { checkTwins, readingTools } from "./twins.ts";

export interface CheckOptions {
  /** The path of a Chrome, Chromium or Edge. By default, one that is installed. */
  browser?: string;
  /** How many pages to open. */
  pages: number;
}

/** Audits a built folder or a deployed site in a real browser. */
export async function check(location: string, options: CheckOptions): Promise<CheckReport> {
  // A folder that was never built is the same mistake here as for every other command.
  if (!isWebUrl(location)) await openSite(location);
  const path = requireChromium(options.browser);
  const host = await CheckedHost.open(location);
  const audit: Audit = { host, findings: new Findings(), checked: { pages: 0, calls: 0, urls: 0, files: 0 } };
  try {
    const build = await readBuild(audit);
    for (const { code, files } of build?.manifest.site.warnings ?? [])
      for (const file of files) audit.findings.add(code, `/${file}`);
    if (build && host.preview) checkFolder(audit, location, build.pages);
    // In a folder every page is compared. Over the network that would take a request for each.
    if (build)
      await checkTwins(
        audit,
        readingTools(audit, build.manifest),
        host.preview ? build.pages : sampleOf(build.pages, options.pages),
      );
    const seen =
      build && (await checkBuild(audit, path, build.manifest, sampleOf(build.pages, options.pages)));
    const findings = audit.findings.list();
    const ok = findings.every(({ severity }) => severity !== "error");
    return { location, ok, tools: [], ...seen, checked: audit.checked, findings };
  } finally {
    await host.preview?.close();
  }
}

/** What the site says that it has published. */
async function readBuild(audit: Audit): Promise<{ manifest: Manifest; pages: ListedPage[] } | undefined> {
  const { host, findings } = audit;
  const { status, problem, isAway } = await host.get(MANIFEST_PATH, 0);
  if (status === 0 && !isAway)
    throw new SitehandError(`${host.root} cannot be reached (${problem}); check the URL and the connection.`);
  try {
    return await anySiteReader(0).withSnapshot(
      readerOf(host),
      new AbortController().signal,
      async (snapshot) => ({
        manifest: snapshot.manifest,
        pages: await listedPages(snapshot),
      }),
    );
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    const file = String(error.values.file ?? MANIFEST_PATH);
    if (error.key === "refused" || error.key === "busy") {
      findings.add("host-refuses", host.name(file), inEnglish(error));
      return undefined;
    }
    await checkFile(audit, file);
    if (!isAway) findings.add("build-unreadable", host.name(file), inEnglish(error));
    return undefined;
  }
}

async function checkBuild(
  audit: Audit,
  browserPath: string,
  manifest: Manifest,
  sample: ListedPage[],
): Promise<Pick<CheckReport, "browser" | "tools">> {
  const { host, findings } = audit;
  if (sample.length === 0) findings.add("no-pages");
  const { devtools, version, close } = await launchChromium(
    browserPath,
    host.preview ? undefined : host.root,
  );
  const { tools, files } = await visitPages(audit, devtools, manifest, sample).finally(close);
  const twins = sample.flatMap(({ twin }) => twin ?? []);
  for (const [path, query] of files) await checkFile(audit, path, query);
  for (const path of [...twins, ...(await siteWideFiles(audit, manifest.site.llms))])
    await checkFile(audit, path);
  return { browser: version, tools: [...tools] };
}
