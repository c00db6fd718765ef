/** Runs the visitor's searches. Only the newest one ever reports. */
import { publicName } from "../../../core/tools/describe.ts";
import { errorOf, errorResult } from "../../../core/tools/results.ts";
import type { Suggestions } from "../../../core/tools/suggest.ts";
import { announce } from "../../call-event.ts";
import { lazyEngine } from "../../lazy-engine.ts";
import type { OpenPage } from "../shared/open-page.ts";

/** A search costs tens of kilobytes, so it waits for a pause in the typing. */
const PAUSE_MS = 200;

const MAX_RESULTS = 8;

interface DialogQuery {
  query: string;
  version?: string;
  lang?: string;
}

export type SearchState =
  { phase: "idle" | "loading" | "failed" } | { phase: "answered"; query: string; answer: Suggestions };

export interface Searches {
  /** Gives up the search before it. Unless it is `atOnce`, it starts after a pause. */
  ask(question: DialogQuery, atOnce: boolean): void;
  cancel(): void;
  /** Loads the code and the manifest before the first key. It gives the open page's version, if that is not the current one. */
  prepare(): Promise<string | undefined>;
}

export function searchesOf({ config, url }: OpenPage, report: (state: SearchState) => void): Searches {
  const engine = lazyEngine(url, config);
  const isBlog = config.tools.includes("search_posts") && !config.tools.includes("search_documentation");
  const tool = publicName(isBlog ? "search_posts" : "search_documentation", config);
  let running: AbortController | undefined;
  /** Set while `prepare` is loading the code. It tells whether that worked. */
  let preparing: Promise<boolean> | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const run = async (question: DialogQuery, signal: AbortSignal): Promise<void> => {
    const { query, ...filters } = question;
    // A search that is given up while it loads the code would make the next one load it again.
    const isReady = (await preparing) ?? true;
    const result =
      (isReady && (await engine("suggest", { ...question, limit: MAX_RESULTS }, signal))) ||
      errorResult("docs", "search", "");
    signal.throwIfAborted();
    report(
      errorOf(result)
        ? { phase: "failed" }
        : { phase: "answered", query, answer: result as unknown as Suggestions },
    );
    announce(
      { tool, input: { [isBlog ? "keyword" : "query"]: query, ...filters }, caller: "visitor" },
      result,
    );
  };
  const cancel = (): void => {
    clearTimeout(timer);
    running?.abort();
  };

  return {
    cancel,
    ask(question, atOnce) {
      cancel();
      if (!question.query.trim()) return report({ phase: "idle" });
      running = new AbortController();
      const { signal } = running;
      const fail = (): void => void (signal.aborted || report({ phase: "failed" }));
      timer = setTimeout(() => run(question, signal).catch(fail), atOnce ? 0 : PAUSE_MS);
      report({ phase: "loading" });
    },
    async prepare() {
      const asking = engine("get_site_info", {});
      preparing = asking.then((site) => site !== undefined && !errorOf(site));
      const site = await asking;
      preparing = undefined;
      const versions = (site?.versions ?? []) as { name: string; status?: string }[];
      if (versions.length < 2) return undefined;
      const page = await engine("get_current_page", {});
      return versions.find(({ name, status }) => name === page?.version && status !== "current")?.name;
    },
  };
}
