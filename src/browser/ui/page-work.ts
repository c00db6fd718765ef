/** The work behind the page actions, and following a router. It is loaded when first needed. */
import { freshVersion, TIMEOUT_MS } from "../../core/reader/read.ts";
import { type LazyCall, lazyEngine } from "../lazy-engine.ts";
import { landOnEntry } from "./shared/entries.ts";
import { ACTIONS, type OpenPage, routeNow, SEARCH } from "./shared/open-page.ts";
import { textsOf } from "./shared/texts.ts";

/** The most that one read gives. */
const MAX_CHARS = 50_000;

let lazyCall: LazyCall | undefined;

function engineOf({ url, config }: OpenPage): LazyCall {
  lazyCall ??= lazyEngine(url, config);
  return lazyCall;
}

/** Brings `page`, and the elements that show it, up to date with the address bar and the page's language. */
export async function followPage(page: OpenPage, onChange: () => void): Promise<void> {
  const redraw = (name: string): void => {
    for (const element of document.querySelectorAll<HTMLElement & { connectedCallback(): void }>(name))
      element.connectedCallback();
    onChange();
  };
  const texts = textsOf(page).page;
  if (JSON.stringify(texts) !== JSON.stringify(page.texts)) {
    page.texts = texts;
    redraw(`${SEARCH},${ACTIONS}`);
  }
  const followRoute = async (): Promise<void> => {
    const route = routeNow();
    if (!page.config.ui?.actions || (route === page.route && page.twin !== undefined)) return;
    Object.assign(page, { route, twin: false });
    redraw(ACTIONS);
    const twin = await twinOf(page);
    if (route !== page.route) return;
    page.twin = twin;
    redraw(ACTIONS);
  };
  await Promise.all([followRoute(), landOnEntry()]);
}

/** Asks the site's data about the open page. */
async function twinOf(page: OpenPage): Promise<string | boolean> {
  const { url, markdownUrl } = (await engineOf(page)("get_current_page", {})) ?? {};
  return typeof markdownUrl === "string" ? markdownUrl.slice(rootOf(page).length) : url !== undefined;
}

function rootOf({ url }: OpenPage): string {
  return new URL("..", url).href;
}

/** What an action puts on the clipboard: the page's Markdown, or else the line that connects an MCP client. */
export async function blobOf(page: OpenPage, isMarkdown: boolean): Promise<Blob> {
  return new Blob([isMarkdown ? await markdownOf(page) : connectionLine(page)], { type: "text/plain" });
}

/** What any MCP client asks for: the URL of the site's endpoint if it has one, or else a command. */
function connectionLine(page: OpenPage): string {
  const root = rootOf(page);
  const argument = /^[\w%./:@~+-]+$/.test(root) ? root : `'${root.replaceAll("'", "%27")}'`;
  return page.config.ui?.mcpUrl ?? `npx -y sitehand mcp ${argument}`;
}

async function markdownOf(page: OpenPage): Promise<string> {
  const twin = page.route === routeNow() ? page.twin : await twinOf(page);
  if (typeof twin !== "string") return readInParts(page);
  const url = `${rootOf(page)}${twin}?v=${freshVersion()}`;
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  // Hosts with a fallback page answer any missing path with HTML.
  if (!response.ok || /^\s*<(?:!doctype|html)/i.test(text)) throw new Error(`${twin} is missing.`);
  return text;
}

/** For a site whose twins are not public. */
async function readInParts(page: OpenPage): Promise<string> {
  const url = location.origin + routeNow();
  let text = "";
  for (let offset: unknown = 0; offset !== undefined; ) {
    const part = await engineOf(page)("get_page", { url, offset, maxChars: MAX_CHARS });
    if (typeof part?.content !== "string") throw new Error(`${url} cannot be read.`);
    text += part.content;
    offset = part.nextOffset;
  }
  return text;
}
