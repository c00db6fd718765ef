/** The work behind the page actions, and landing on an entry. It is loaded when first needed. */
import { freshVersion, TIMEOUT_MS } from "../../core/reader/read.ts";
import { type LazyCall, lazyEngine } from "../lazy-engine.ts";
import type { Copyable, Markdown } from "./page/controls.ts";
import type { UiSite } from "./shared/types.ts";

export { landOnEntry } from "./shared/entries.ts";

/** The most that one read gives. */
const MAX_CHARS = 50_000;

let lazyCall: LazyCall | undefined;

function engineOf({ scriptUrl, config }: UiSite): LazyCall {
  lazyCall ??= lazyEngine(scriptUrl, config);
  return lazyCall;
}

/** Asks the site's data about the open page. */
export async function markdownOfPage(site: UiSite): Promise<Markdown> {
  const page = await engineOf(site)("get_current_page", {});
  return (page?.markdownUrl as string | undefined) ?? page?.url !== undefined;
}

/** What an action puts on the clipboard. */
export async function blobOf(what: Copyable, site: UiSite, markdown: Markdown): Promise<Blob> {
  const read = (): Promise<string> => (typeof markdown === "string" ? fetchTwin(markdown) : readPage(site));
  return new Blob([what === "connection" ? connectionLine(site) : await read()], { type: "text/plain" });
}

/** What any MCP client asks for: the URL of the site's endpoint if it has one, or else a command. */
function connectionLine({ config, scriptUrl }: UiSite): string {
  const root = new URL("..", scriptUrl).href;
  const argument = /^[\w%./:@~+-]+$/.test(root) ? root : `'${root.replaceAll("'", "%27")}'`;
  return config.ui?.mcpUrl ?? `npx -y sitehand mcp ${argument}`;
}

async function fetchTwin(url: string): Promise<string> {
  const response = await fetch(`${url}?v=${freshVersion()}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  // Hosts with a fallback page answer any missing path with HTML.
  if (!response.ok || /^\s*<(?:!doctype|html)/i.test(text)) throw new Error(`${url} is missing.`);
  return text;
}

/** For a site whose twins are not public. */
async function readPage(site: UiSite): Promise<string> {
  const url = location.href.replace(/#(?!\/).*|\?id=.*/s, "");
  let text = "";
  for (let offset: unknown = 0; offset !== undefined; ) {
    const part = await engineOf(site)("get_page", { url, offset, maxChars: MAX_CHARS });
    if (typeof part?.content !== "string") throw new Error(`${url} cannot be read.`);
    text += part.content;
    offset = part.nextOffset;
  }
  return text;
}
