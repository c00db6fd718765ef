import { drawViewers } from "./draw-viewers.ts";
import type { DrawnPage } from "./extract/formats/viewer/types.ts";
import { READERS } from "./extract/readers.ts";
import type { Job } from "./job.ts";
import type { SiteAddress } from "./model/links.ts";
import type { Page, SkippedPage } from "./model/page.ts";
import { PageFinder } from "./model/page-finder.ts";
import type { SourceDocument, SourceNotes } from "./model/source.ts";
import type { Template } from "./model/template.ts";
import { addressOf } from "./plan/address.ts";
import { retitledPages } from "./plan/banner-titles.ts";
import { navigationSamples } from "./plan/order.ts";
import { privateMarkdown, visibilityOf } from "./plan/visibility.ts";
import {
  type DrawnRequest,
  type ReadOptions,
  type ReadResult,
  readDocument,
  readDrawn,
  readOwnTwin,
  type TwinRequest,
} from "./read-document.ts";
import { Gate } from "./source/gate.ts";
import { recordsByPage } from "./source/records.ts";
import { possibleTwins } from "./source/twins.ts";

export interface ReadSite {
  pages: Page[];
  /** The HTML files that gave no page. */
  skipped: SkippedPage[];
  notes: SourceNotes;
}

/**
 * Reads a source's documents, on all threads. Each page's facts come back, and the rest of it stays in the store.
 * HTML comes first, as it tells where the site is, and which other files its viewers show.
 */
export async function readSite(job: Job, template: Template | undefined): Promise<ReadSite> {
  const { source, settings, store } = job;
  const reading = new SiteReading(job, template);
  const others = source.documents.filter(({ format }) => format !== "html");
  await reading.addHtml(source.documents.filter(({ format }) => format === "html"));
  const mayHaveTwins = reading.pagesThatMayHaveTwins();
  if (
    others.length + mayHaveTwins.length > 0 ||
    settings.records ||
    reading.pages.some(({ facts }) => facts.format)
  ) {
    const addressNow = (): SiteAddress => addressOf(reading.pages, source.folder, settings, store);
    const address = addressNow();
    const gate = new Gate(job.rules, source.folder, address, settings);
    const twins = await reading.addOwnTwins(mayHaveTwins, address, gate);
    const loaded = await reading.addViewers(
      address,
      gate,
      others.filter(({ format }) => !READERS[format].read),
    );
    const taken = new Set([
      ...loaded,
      ...twins,
      ...privateMarkdown(reading.pages, address, visibilityOf(settings, gate)),
    ]);
    await reading.addDocuments(
      others.filter(({ file, format }) => READERS[format].read && !taken.has(file)),
      address.root,
      gate,
    );
    if (settings.records) await reading.addRecords(addressNow());
  }
  return { pages: reading.pages, skipped: reading.skipped, notes: reading.notes };
}

class SiteReading {
  skipped: SkippedPage[] = [];
  readonly notes: SourceNotes;
  readonly #job: Job;
  readonly #options: ReadOptions;
  readonly #pages = new Map<string, Page>();
  #done = 0;

  constructor(job: Job, template: Template | undefined) {
    const { lang, limits, content, ignore, search } = job.settings;
    this.#job = job;
    this.#options = { lang, limits, content, ignore, template, terms: search === "builtin" };
    this.notes = { files: [], problems: [...job.source.problems], anchorAdvice: [] };
  }

  get pages(): Page[] {
    return [...this.#pages.values()];
  }

  async addHtml(documents: SourceDocument[]): Promise<void> {
    const samples = navigationSamples(documents.map(({ file }) => file));
    const requests = documents.map((each) => ({ withNavigation: samples.has(each.file), ...each }));
    this.skipped = await this.#read(requests, this.#options);
  }

  /** Only a site that is built in place publishes its own Markdown. What a viewer loads is a source, and no twin. */
  pagesThatMayHaveTwins(): Page[] {
    const { source, target } = this.#job;
    if (source.mirrorOf !== undefined || source.folder.dir !== target.dir) return [];
    return this.pages.filter(
      ({ file, facts }) =>
        facts.role === "content" &&
        !facts.format &&
        (facts.markdownLink || possibleTwins(file, undefined, target).length > 0),
    );
  }

  /** Gives the files that are twins. One that cannot be read is none, so its page gets one of ours. */
  async addOwnTwins(pages: Page[], address: SiteAddress, gate: Gate): Promise<Set<string>> {
    const { pool, cache, store, target } = this.#job;
    const prefix = "\0twin ";
    const finder = new PageFinder(address);
    const requests = pages.flatMap((page): TwinRequest[] => {
      const { file, facts } = page;
      const linked = facts.markdownLink && finder.from(page)(facts.markdownLink);
      const candidates = possibleTwins(file, linked, target).filter(
        (each) => !gate.isExcluded(each) && !gate.ruleAgainst(each),
      );
      const request = {
        page,
        candidates,
        record: store.recordOf(file),
        earlier: cache.earlier(prefix + file),
      };
      return candidates.length > 0 ? [request] : [];
    });
    this.#keep(await pool.map(readOwnTwin, requests, { shared: this.#options }), prefix);
    return new Set(this.pages.flatMap(({ ownTwin }) => ownTwin?.file ?? []));
  }

  /** `root` is where the site is published, if that is known. */
  async addDocuments(documents: SourceDocument[], root: string | undefined, gate: Gate): Promise<void> {
    for (const { file } of documents) this.notes.files.push(file);
    this.#note(
      await this.#read(
        documents.filter(({ file }) => !gate.whyClosed(file)),
        { ...this.#options, root },
      ),
    );
    const read = documents.flatMap(({ file }) => this.#pages.get(file) ?? []);
    for (const page of retitledPages(read, this.#job.store)) this.#pages.set(page.file, page);
    // A closed file is reported as left out, and is never opened.
    const closed = documents.filter(({ file }) => gate.whyClosed(file));
    await this.#readDrawn(closed.map(({ file }) => ({ drawn: { file, html: "" } })));
  }

  /** Adds what viewers show, and the `descriptions` that none does. Gives the files that they loaded. */
  async addViewers(address: SiteAddress, gate: Gate, descriptions: SourceDocument[]): Promise<Set<string>> {
    const { outputs, loaded } = await drawViewers(this.#job, this.pages, address, gate, descriptions);
    const requests = new Map<string, DrawnRequest>();
    for (const { holder, pages, problems, descriptions = [], anchorAdvice = [] } of outputs) {
      for (const file of [...descriptions, ...pages.map(({ file }) => file)]) this.notes.files.push(file);
      this.#note(problems);
      for (const advice of anchorAdvice) this.notes.anchorAdvice.push({ file: holder?.file ?? "", advice });
      // Two viewers may show the same file. It is read once, at the first one's address.
      const isNew = ({ file }: DrawnPage): boolean =>
        file === holder?.file || !(this.#pages.has(file) || requests.has(file));
      for (const drawn of pages.filter(isNew)) requests.set(drawn.file, { drawn, holder });
    }
    await this.#readDrawn([...requests.values()]);
    return loaded;
  }

  async addRecords(address: SiteAddress): Promise<void> {
    const { drawRecords } = await import("./extract/formats/records/draw.ts");
    const { settings, source } = this.#job;
    const drawnFiles = new Set(this.notes.files);
    const html = new Set(source.folder.pages);
    const requests = recordsByPage(settings.records ?? [], address).flatMap((records): DrawnRequest[] => {
      const { file, shownBy } = records;
      const own = this.#pages.get(file);
      const holder = own ?? this.#pages.get(shownBy);
      this.notes.files.push(file);
      // Without the page's own facts we could not tell whether it is private.
      const problem =
        own && drawnFiles.has(file)
          ? "A record has its address, but records can only be added to a plain HTML page."
          : !holder && html.has(shownBy)
            ? "A record has its address, and was left out with it."
            : undefined;
      if (problem) this.notes.problems.push({ file: own ? file : shownBy, problem });
      return problem ? [] : [{ drawn: drawRecords(records, own?.facts.title), holder }];
    });
    await this.#readDrawn(requests);
  }

  async #read(documents: SourceDocument[], shared: ReadOptions): Promise<SkippedPage[]> {
    const { pool, cache, source, settings } = this.#job;
    const requests = documents.map((each) => ({ earlier: cache.earlier(each.file), ...each }));
    const total = Math.max(this.#done + requests.length, source.documents.length);
    const onResult = (): void => settings.onProgress?.({ stage: "reading", done: ++this.#done, total });
    return this.#keep(await pool.map(readDocument, requests, { shared, onResult }), "");
  }

  async #readDrawn(pages: DrawnRequest[]): Promise<void> {
    const { pool, cache } = this.#job;
    // No file has NUL in its name.
    const prefix = "\0drawn ";
    const requests = pages.map((each) => ({ earlier: cache.earlier(prefix + each.drawn.file), ...each }));
    this.#note(this.#keep(await pool.map(readDrawn, requests, { shared: this.#options }), prefix));
  }

  /** Takes the pages that were read, and gives the documents that were not. */
  #keep(results: ReadResult[], cachePrefix: string): SkippedPage[] {
    const { cache, store } = this.#job;
    return results.flatMap((result) => {
      if (!("entry" in result)) return [result];
      cache.keep(cachePrefix + result.file, result.entry);
      for (const { page, record } of store.pagesIn(result.entry.record)) {
        // A full text may hold a page that has a file of its own too.
        if (page.file !== result.file && this.#pages.has(page.file)) continue;
        store.addPage(page.file, record);
        this.#pages.set(page.file, page);
      }
      return [];
    });
  }

  #note(unread: SkippedPage[]): void {
    for (const { file, problem } of unread) if (problem) this.notes.problems.push({ file, problem });
  }
}
