/** The work behind the page actions, following a router, and showing a result. It is loaded when first needed. */
import { freshVersion, TIMEOUT_MS } from "../../../core/reader/read.ts";
import { errorOf } from "../../../core/tools/results.ts";
import { type LazyCall, lazyEngine } from "../../lazy-engine.ts";
import { land } from "../landing/land.ts";
import { type OpenPage, routeOf } from "../shared/open-page.ts";
import { textsOf } from "../shared/texts.ts";
import { withAbsoluteLinks } from "./absolute-links.ts";

export { land };

/** The most that one read gives. */
const MAX_CHARS = 50_000;

let lazyCall: LazyCall | undefined;

function engineOf({ url, config }: OpenPage): LazyCall {
  lazyCall ??= lazyEngine(url, config);
  return lazyCall;
}

/** Brings `page` up to date with the address bar and the page's language, and shows the result that led here. */
export async function followPage(page: OpenPage, onChange: () => void): Promise<void> {
  page.texts = textsOf(page).page;
  onChange();
  await Promise.all([page.config.ui?.actions && twinOf(page).then(onChange), land()]);
}

/** As in `UiConfig`. If the page's tags were written for another route, the site's data is asked. */
async function twinOf(page: OpenPage): Promise<string | boolean> {
  const route = routeOf();
  if (route === page.route && page.twin !== undefined) return page.twin;
  const result = await engineOf(page)("get_current_page", {});
  // A failed request says nothing about the page, and the next click asks again.
  if (!result || errorOf(result)?.code === "index_unavailable") throw new Error(`${route} is unknown.`);
  const { url, markdownUrl } = result;
  const twin = typeof markdownUrl === "string" ? markdownUrl.slice(rootOf(page).length) : url !== undefined;
  if (route === page.route) page.twin = twin;
  return twin;
}

function rootOf({ url }: OpenPage): string {
  return new URL("..", url).href;
}

/** What an action puts on the clipboard: the page's Markdown, or else the line that connects an MCP client. */
export async function blobOf(page: OpenPage, name: "copy" | "connect"): Promise<Blob> {
  const text = name === "copy" ? withAbsoluteLinks(await markdownOf(page)) : connectionLine(page);
  return new Blob([text], { type: "text/plain" });
}

/** Goes to the page's twin. Where the host's headers would garble it or save it as a file, a copy is shown. */
export async function viewTwin(page: OpenPage): Promise<undefined> {
  const { text, url, type = "" } = await markdownOf(page);
  const isShown =
    /^text\/(?:plain|markdown)/i.test(type) && (/utf-?8/i.test(type) || !/\P{ASCII}/u.test(text));
  location.href = isShown ? url : URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
}

/** What any MCP client asks for: the URL of the site's endpoint if it has one, or else a command. */
function connectionLine(page: OpenPage): string {
  const root = rootOf(page);
  const argument = /^[\w%./:@~+-]+$/.test(root) ? root : `'${root.replaceAll("'", "%27")}'`;
  return page.config.ui?.mcpUrl ?? `npx -y sitehand mcp ${argument}`;
}

/** The page's Markdown, the URL that it came from, and the type that the host gave it. */
async function markdownOf(page: OpenPage): Promise<{ text: string; url: string; type?: string }> {
  const twin = await twinOf(page);
  if (typeof twin !== "string") return readInParts(page);
  const url = rootOf(page) + twin;
  const response = await fetch(`${url}?v=${freshVersion()}`, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  const text = await response.text();
  // Hosts with a fallback page answer any missing path with HTML.
  if (!response.ok || /^\s*<(?:!doctype|html)/i.test(text)) throw new Error(`${twin} is missing.`);
  return { text, url, type: response.headers.get("Content-Type") ?? undefined };
}

/** For a site whose twins are not public. */
async function readInParts(page: OpenPage): Promise<{ text: string; url: string }> {
  const url = location.origin + routeOf();
  let text = "";
  for (let offset: unknown = 0; offset !== undefined; ) {
    const part = await engineOf(page)("get_page", { url, offset, maxChars: MAX_CHARS });
    if (typeof part?.content !== "string") throw new Error(`${url} cannot be read.`);
    text += part.content;
    offset = part.nextOffset;
  }
  return { text, url };
}
