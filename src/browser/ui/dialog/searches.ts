/** Runs the visitor's searches. Only the newest one ever reports. */
import type { FilterKey } from "../../../core/format/filters.ts";
import { publicName } from "../../../core/tools/describe.ts";
import type { ToolResult } from "../../../core/tools/descriptor.ts";
import { errorOf, errorResult } from "../../../core/tools/results.ts";
import type { Suggestions } from "../../../core/tools/suggest.ts";
import { announce } from "../../call-event.ts";
import { lazyEngine } from "../../lazy-engine.ts";
import type { OpenPage } from "../shared/open-page.ts";

/** The results' texts cost tens of kilobytes, so they wait for a pause in the typing. The words are read ahead. */
const PAUSE_MS = 200;

/** A search waits this long for the files that are being read ahead. After that it asks for them itself. */
const READ_AHEAD_WAIT_MS = 1000;

interface DialogQuery {
  query: string;
  limit: number;
  version?: string;
  lang?: string;
  filters?: string[];
}

export type SearchState =
  | { phase: "idle" | "loading" | "failed" }
  | {
      phase: "answered";
      query: string;
      answer: Suggestions;
      /** The chosen version has nothing, so the results are from others. */
      isElsewhere: boolean;
    };

export interface Searches {
  /** Gives up the search before it. Unless it is `atOnce`, it starts after a pause. */
  ask(question: DialogQuery, atOnce: boolean): void;
  cancel(): void;
  /** Loads the code and the manifest before the first key. It gives the open page's version, if that is not the current one. */
  prepare(): Promise<string | undefined>;
  /** The site's filters, or `undefined` if they cannot be loaded now. */
  filters(): Promise<FilterKey[] | undefined>;
}

export function searchesOf({ config, url }: OpenPage, report: (state: SearchState) => void): Searches {
  const engine = lazyEngine(url, config);
  const isBlog = config.tools.includes("search_posts") && !config.tools.includes("search_documentation");
  const tool = publicName(isBlog ? "search_posts" : "search_documentation", config);
  let running: AbortController | undefined;
  /** Set while `prepare` is loading the code. It tells whether that worked. */
  let preparing: Promise<boolean> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let readingAhead: Promise<unknown> = Promise.resolve();
  let newest: DialogQuery | undefined;

  /** One read runs at a time, as calls share only the files that have arrived. None is given up, as the next key needs it too. */
  const readAhead = (question: DialogQuery): void => {
    newest = question;
    readingAhead = readingAhead.then(async () => {
      const isReady = (await preparing) ?? true;
      if (isReady && question === newest) await engine("readAhead", question);
    });
  };

  const run = async (question: DialogQuery, signal: AbortSignal): Promise<void> => {
    // A search that is given up while it loads the code would make the next one load it again.
    const isReady = (await preparing) ?? true;
    await Promise.race([readingAhead, new Promise((resolve) => setTimeout(resolve, READ_AHEAD_WAIT_MS))]);
    const suggest = async (input: DialogQuery): Promise<ToolResult> =>
      (isReady && (await engine("suggest", input, signal))) || errorResult("docs", "search", "");
    const result = await suggest(question);
    let shown = result;
    for (const version of otherVersions(question, config.versions))
      if (isFilteredOut(shown)) shown = await suggest({ ...question, version });
    signal.throwIfAborted();
    const { query, limit: _, ...filters } = question;
    const answer = shown as unknown as Suggestions;
    report(
      errorOf(shown)
        ? { phase: "failed" }
        : { phase: "answered", query, answer, isElsewhere: shown !== result },
    );
    announce(
      { tool, input: { [isBlog ? "keyword" : "query"]: query, ...filters }, caller: "visitor" },
      result,
    );
  };
  const cancel = (): void => {
    clearTimeout(timer);
    running?.abort();
    newest = undefined;
  };

  return {
    cancel,
    ask(question, atOnce) {
      cancel();
      if (!question.query.trim()) return report({ phase: "idle" });
      running = new AbortController();
      const { signal } = running;
      const fail = (): void => void (signal.aborted || report({ phase: "failed" }));
      if (!atOnce) readAhead(question);
      timer = setTimeout(() => run(question, signal).catch(fail), atOnce ? 0 : PAUSE_MS);
      report({ phase: "loading" });
    },
    filters: async () => (await engine("listFilters", {}))?.filters as FilterKey[] | undefined,
    async prepare() {
      const asking = engine("pageVersion", {});
      preparing = asking.then((result) => result !== undefined && !errorOf(result));
      const result = await asking;
      preparing = undefined;
      return result?.version as string | undefined;
    },
  };
}

/** Where else to look, in order. A search without a version leaves out the deprecated ones, so each is named too. */
function otherVersions({ version }: DialogQuery, versions: string[] = []): (string | undefined)[] {
  return versions.length > 1 ? [undefined, ...versions].filter((each) => each !== version) : [];
}

/** Whether the site has the words, though not among the pages that were searched. */
function isFilteredOut(result: ToolResult): boolean {
  const { results, unmatched } = result as Partial<Suggestions>;
  return results?.length === 0 && !unmatched;
}
