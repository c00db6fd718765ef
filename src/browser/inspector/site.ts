/** The site as the inspector sees it: the same code that a page runs for an agent, with a meter on its requests. */

import { callTool } from "../../core/calls/call.ts";
import { HANDLERS } from "../../core/calls/handlers.ts";
import { ALL_SEARCH_CODE, anySiteReader } from "../../core/calls/server-search.ts";
import { catalogueFor } from "../../core/catalogues.ts";
import { publicUrlOf } from "../../core/format/identity.ts";
import type { RunPagefind } from "../../core/pagefind/types.ts";
import { decodePath } from "../../core/paths.ts";
import { type ListedPage, listedPages } from "../../core/reader/page-list.ts";
import { type Read, readOverHttp } from "../../core/reader/read.ts";
import type { SiteReader } from "../../core/reader/site-reader.ts";
import { describeTool, offeredTools } from "../../core/tools/describe.ts";
import type { ToolDescriptor, ToolResult } from "../../core/tools/descriptor.ts";
import { findPage } from "../../core/tools/find-page.ts";
import type { ToolName } from "../../core/tools/specs.ts";
import { runPagefind } from "../pagefind-search.ts";

export interface Tool extends ToolDescriptor {
  /** Its name without the prefix. */
  id: ToolName;
}

/** One request. Times are milliseconds from the start of the call. */
export interface Load {
  path: string;
  bytes: number;
  start: number;
  end: number;
}

export interface CallOutcome {
  result: ToolResult;
  loads: Load[];
  milliseconds: number;
  /** Pagefind answered, whose own requests pass the meter by. */
  usedPagefind: boolean;
}

interface CallOptions {
  /** The site path of the page that the agent has open. */
  openPath?: string;
  /** Use what the last call loaded, as a second call on one page does. */
  isWarm: boolean;
  signal: AbortSignal;
}

export interface InspectedSite {
  root: string;
  /** Where the site is published, if the build knows its host. */
  publicRoot?: string;
  title: string;
  tools: Tool[];
  pages: ListedPage[];
  call(tool: Tool, input: object, options: CallOptions): Promise<CallOutcome>;
  /** The readable page at a URL or path, with its Markdown, and where in that the anchor's section starts. */
  twinAt(address: string): Promise<{ path: string; markdown: string; offset?: number } | undefined>;
}

const NEVER = new AbortController().signal;

export async function inspectSite(root: string): Promise<InspectedSite> {
  const read = readOverHttp(root);
  const own = anySiteReader(0);
  const [{ profile, site }, pages] = await own.withSnapshot(
    read,
    NEVER,
    async (snapshot) => [snapshot.manifest, await listedPages(snapshot)] as const,
  );
  const { descriptions, errors } = catalogueFor(site.lang);
  const offered = offeredTools(profile, true);
  let reader: SiteReader | undefined;
  return {
    root,
    publicRoot: publicUrlOf(site),
    title: profile.title,
    tools: offered.map((id) => ({ id, ...describeTool(id, offered, profile, descriptions) })),
    pages,
    async call({ id }, input, { openPath, isWarm, signal }) {
      if (!isWarm || !reader) reader = anySiteReader(Number.POSITIVE_INFINITY);
      const loads: Load[] = [];
      const started = performance.now();
      const elapsed = (): number => performance.now() - started;
      let usedPagefind = false;
      const pagefind: RunPagefind = (query) => {
        usedPagefind = true;
        return runPagefind(root, query);
      };
      const open = {
        lang: pages.find(({ path }) => path === openPath)?.lang,
        currentUrl: root + (openPath ?? ""),
      };
      const environment = {
        reader,
        read: metered(read, loads, elapsed),
        profile,
        errors,
        root,
        signal,
        pagefind,
        handlers: HANDLERS,
        searchCode: ALL_SEARCH_CODE,
        ...open,
      };
      return { result: await callTool(id, input, environment), loads, milliseconds: elapsed(), usedPagefind };
    },
    twinAt: (address) =>
      own.withSnapshot(read, NEVER, async (snapshot) => {
        const found = await findPage(address, {
          snapshot,
          searchCode: ALL_SEARCH_CODE,
          root,
          lang: site.lang,
        });
        if (!found) return undefined;
        const { page, fragment } = found;
        const section = fragment
          ? page.sections.find((each) => each.includes(decodePath(fragment), 1))
          : undefined;
        return { path: page.path, markdown: await snapshot.twin(page), offset: section?.[3] };
      }),
  };
}

function metered(read: Read, loads: Load[], elapsed: () => number): Read {
  return async (path, options) => {
    const load = { path, bytes: 0, start: elapsed(), end: elapsed() };
    loads.push(load);
    const response = await read(path, options);
    load.bytes = (await response.clone().arrayBuffer()).byteLength;
    load.end = elapsed();
    return response;
  };
}
