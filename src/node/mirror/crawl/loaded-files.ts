/** Fetches the files that pages load: OpenAPI descriptions with what they refer to, and Docsify's Markdown. */
import { encodePath } from "../../../core/paths.ts";
import { followRedirects } from "../../../core/redirects.ts";
import { filesLoadedBy, filesReferredBy } from "../../../pipeline/entry.ts";
import { FileNames } from "../folder/file-names.ts";
import { isHtmlVisit, type Visit } from "../folder/state.ts";
import { keyOf } from "../folder/store.ts";
import type { Crawl } from "./crawl.ts";

/** The one kind of script that is fetched: it tells a viewer what to load, as `swagger-initializer.js` does. It is never run. */
const SETTINGS_SCRIPT = /(?:init|config|settings|options)[^/]*$/i;

/** They may be anywhere on the origin, as `/openapi.json` is for a viewer at `/docs`. */
export class LoadedFiles {
  readonly #crawl: Crawl;
  readonly #fetched = new Map<string, Promise<unknown>>();

  constructor(crawl: Crawl) {
    this.#crawl = crawl;
  }

  /** Asks for those of the last run, so that the answers can be reviewed before a viewer goes by them. */
  async refresh(): Promise<void> {
    const { run } = this.#crawl;
    for (const { role, url } of run.store.saved.values()) if (role === "file") void this.#fetch(url);
    await run.finished();
  }

  /** Fetches all that the mirror's pages load now, and gives each file's content by its URL. */
  async fetchAll(): Promise<Map<string, string>> {
    const { run, referrals } = this.#crawl;
    const root = `${run.scope.origin}/`;
    const bodies = new Map<string, string>();
    const asked = new Set<string>();
    const read = async (file: string): Promise<Buffer | undefined> => {
      if (/\.[cm]?js$/i.test(file) && !SETTINGS_SCRIPT.test(file)) return undefined;
      const url = root + encodePath(file);
      await this.#fetch(url);
      const end = run.endOf("file", url) ?? url;
      asked.add(url).add(end);
      const visit = run.visits.get(keyOf({ role: "file", url: end }));
      if (!visit?.body || visit.noindex) return undefined;
      bodies.set(url, visit.body);
      return run.store.get(visit.body);
    };
    for (const page of run.pages) {
      const load = this.#loaderOf(page);
      if (!load || !page.body) continue;
      const file = new FileNames().forPage(
        page.url.slice(root.length),
        page.format === "openapi" ? ".yaml" : ".html",
      );
      await load(file, run.store.get(page.body), { read, root });
    }
    await run.finished();
    for (const each of [...run.visits.values(), ...run.failures.values()])
      if (each.role === "file" && !asked.has(each.url)) run.drop(each);
    // A viewer tries several places for some files, so one that is not there is no failure.
    for (const { role, url, status, isAbsent } of run.failures.values())
      if (role === "file" && status !== 404 && !isAbsent) referrals.add(url);
    return bodies;
  }

  #loaderOf(page: Visit): typeof filesLoadedBy | undefined {
    if (page.noindex) return undefined;
    if (page.format === "openapi") return filesReferredBy;
    return isHtmlVisit(page) && this.#crawl.run.readings.lookOf(page)?.isViewer ? filesLoadedBy : undefined;
  }

  #fetch(first: string): Promise<unknown> {
    const crawl = this.#crawl;
    const work = (): Promise<unknown> =>
      followRedirects(first, async (url) => {
        const next = (await crawl.fetch({ role: "file", url, depth: 0 }))?.redirect;
        return next && crawl.run.scope.isOnOrigin(next) ? { next } : { answer: true };
      });
    const fetching = this.#fetched.get(first) ?? crawl.enqueue(work);
    this.#fetched.set(first, fetching);
    return fetching;
  }
}
