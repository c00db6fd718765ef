/** Adds what is not an HTML page to a mirror: the files that pages load, and Markdown that only llms.txt lists. */
import { marked } from "marked";
import { encodePath } from "../../core/paths.ts";
import { decodeText, filesLoadedBy } from "../../pipeline/entry.ts";
import type { FetchRun } from "./fetch/fetch-run.ts";
import type { FetchedBodies } from "./folder/store.ts";
import type { Layout } from "./layout.ts";
import type { Budget } from "./model/limits.ts";
import type { MirrorProgress } from "./model/report.ts";

const FRONT_MATTER = /^---\r?\n.*?\n---\r?\n/s;

/** The one kind of script that is fetched: it tells a viewer what to load, as `swagger-initializer.js` does. It is never run. */
const SETTINGS_SCRIPT = /(?:init|config|settings|options)[^/]*$/i;

export class MoreFiles {
  readonly #run: FetchRun;
  readonly #store: FetchedBodies;
  readonly #budget: Budget;
  readonly #onProgress: (progress: MirrorProgress) => void;
  /** The hash of each address's content, or nothing if it could not be had. */
  readonly #fetched = new Map<string, Promise<string | undefined>>();
  #done = 0;

  constructor(
    run: FetchRun,
    store: FetchedBodies,
    budget: Budget,
    onProgress: (progress: MirrorProgress) => void,
  ) {
    this.#run = run;
    this.#store = store;
    this.#budget = budget;
    this.#onProgress = onProgress;
  }

  /** Fetches the OpenAPI descriptions and Markdown files that the `viewers` among the pages would load. */
  async addLoadedFiles(layout: Layout, viewers: Set<string>): Promise<void> {
    const read = async (file: string): Promise<Buffer | undefined> => {
      if (/\.[cm]?js$/i.test(file) && !SETTINGS_SCRIPT.test(file)) return undefined;
      const body = await this.#fetch(layout.site + encodePath(file));
      if (!body || !layout.names.takeExactly(file)) return undefined;
      layout.files[file] = { body };
      return this.#store.get(body);
    };
    for (const [file, { page, body }] of Object.entries(layout.files))
      if (page && viewers.has(page))
        await filesLoadedBy(file, this.#store.get(body), { read, root: layout.site });
    await this.#run.finished();
  }

  /** Makes a page of each of these Markdown files that no viewer loads. */
  async addMarkdownPages(layout: Layout, urls: string[]): Promise<void> {
    const own = urls.filter((url) => !this.#fetched.has(url)).sort();
    const bodies = await Promise.all(own.map((url) => this.#fetch(url, true)));
    await this.#run.finished();
    for (const [index, url] of own.entries()) {
      const body = bodies[index];
      if (!body) continue;
      const content = marked.parse(decodeText(this.#store.get(body)).replace(FRONT_MATTER, ""), {
        async: false,
      });
      const html = `<!doctype html>\n<html><head><meta charset="utf-8"></head><body><main>${content}</main></body></html>\n`;
      layout.addPage(url, { body: this.#store.put(Buffer.from(html)), page: url });
    }
  }

  /** A viewer tries several places for some files, so only a file that `mustExist` is reported if it does not. */
  #fetch(url: string, mustExist = false): Promise<string | undefined> {
    const run = this.#run;
    const work = async (): Promise<string | undefined> => {
      const earlier = (): string | undefined => run.keepEarlier("file", url)?.body;
      if (!this.#budget.hasRoom()) return earlier();
      const { visit, problem, status } = await run.follow("file", url);
      this.#onProgress({
        stage: "fetching",
        done: run.pagesDone + ++this.#done,
        total: run.pagesDone + this.#fetched.size,
      });
      if (problem && (mustExist || status !== 404))
        run.failed.push({ url, reason: problem, kept: visit !== undefined });
      if (visit?.noindex) run.skipped.push({ url, reason: "X-Robots-Tag" });
      return visit?.body && (this.#budget.take(visit.size ?? 0) ? visit.body : earlier());
    };
    const fetching = this.#fetched.get(url) ?? run.enqueue(work);
    this.#fetched.set(url, fetching);
    return fetching;
  }
}
