/** What one search costs on the wire, in a fresh Chromium profile. */
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { extname, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { type Browser, chromium, type Page } from "playwright-core";
import { findChromium } from "../src/node/find-chromium.ts";

export interface WireCost {
  /** Everything that the host sent but the page itself: code, data and headers. */
  bytes: number;
  /** The longest chain of requests, each waiting for the one before, from the moment of the search. */
  roundTrips: number;
}

/** The types that static hosts gzip. Both programs' data is compressed already. */
const TEXT_TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
};

/** Long enough that requests sent together are all under way before the first is answered. */
const LATENCY_MS = 100;

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: findChromium(), args: ["--enable-features=WebMCP"] });
}

/** Opens a page that holds just `head`, in front of the files in `dir`, and measures what `search` makes it load. */
export async function measureWire(
  browser: Browser,
  site: { dir: string; head: string; latencyMs?: number },
  search: (page: Page, startCounting: () => void) => Promise<unknown>,
): Promise<WireCost> {
  const sockets = new Set<Socket>();
  let pageBytes = 0;
  let answeredDepth = 0;
  const server = createServer(async (request, response) => {
    sockets.add(request.socket);
    const path = decodeURIComponent(new URL(request.url ?? "", "http://host").pathname);
    if (path === "/") {
      const html = `<!doctype html><html lang="en"><head><link rel="icon" href="data:,">${site.head}</head></html>`;
      response.setHeader("Content-Type", "text/html").end(html, () => {
        pageBytes = request.socket.bytesWritten;
      });
      return;
    }
    const depth = answeredDepth + 1;
    const [body] = await Promise.all([readFile(join(site.dir, path)), delay(site.latencyMs ?? LATENCY_MS)]);
    const type = TEXT_TYPES[extname(path)];
    answeredDepth = Math.max(answeredDepth, depth);
    if (type) response.setHeader("Content-Type", type).setHeader("Content-Encoding", "gzip");
    response.end(type ? gzipSync(body) : body);
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const profile = await browser.newContext();
  const page = await profile.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  await search(page, () => {
    answeredDepth = 0;
  });
  const bytes = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, -pageBytes);
  await profile.close();
  server.close().closeAllConnections();
  return { bytes, roundTrips: answeredDepth };
}

/** sitehand's first search on a built site, through the browser's own API. */
export async function sitehandSearch(
  browser: Browser,
  dir: string,
  query: string,
  alternatives?: string[],
): Promise<WireCost> {
  const home = await readFile(join(dir, "index.html"), "utf8");
  const head = /<meta name="sitehand".*?<\/script>/.exec(home)?.[0] ?? "";
  return measureWire(browser, { dir, head }, async (page, startCounting) => {
    while (!(await page.webmcp.tools()).some(({ name }) => name === "search_documentation")) await delay(20);
    startCounting();
    const result = await page.webmcp.callTool("search_documentation", { query, alternatives });
    if (!result.results) throw new Error(`The search for ${query} failed: ${JSON.stringify(result)}`);
  });
}

/** The URLs of Pagefind's first five results, for the query as it was typed. */
export function askPagefind(page: Page, query: string): Promise<string[]> {
  return page.evaluate(`import("/pagefind/pagefind.js").then(async (pagefind) => {
    const { results } = await pagefind.search(${JSON.stringify(query)});
    return Promise.all(results.slice(0, 5).map(async (result) => (await result.data()).url));
  })`);
}
