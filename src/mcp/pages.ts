/** The site's own files, and a page's Markdown for a client that prefers it. */

import Negotiator from "negotiator";
import { ALL_SEARCH_CODE } from "../core/calls/server-search.ts";
import { Failure } from "../core/failure.ts";
import type { SiteReader } from "../core/reader/site-reader.ts";
import { findPage } from "../core/tools/find-page.ts";
import type { Exchange } from "./exchange.ts";

/** These describe the HTML's bytes, and would be wrong for the Markdown. */
const OF_THE_HTML = ["Content-Length", "Content-Encoding", "Last-Modified"];

/** Answers a GET for anything but the MCP endpoint. */
export async function siteResponse(exchange: Exchange, reader: SiteReader): Promise<Response> {
  const { request, url } = exchange;
  const file = await fileAt(exchange);
  const isPage =
    /(?:\/[^./]*|\.html?)$/i.test(url.pathname) || file.headers.get("Content-Type")?.startsWith("text/html");
  // A redirect or a refusal holds for the Markdown too.
  if (!isPage || ![200, 404].includes(file.status)) return file;
  const twin = prefersMarkdown(request) ? await twinResponse(exchange, reader, file) : undefined;
  if (twin) await file.body?.cancel();
  const response = twin ?? new Response(file.body, file);
  response.headers.append("Vary", "Accept");
  return response;
}

async function fileAt({ url, readFile }: Exchange): Promise<Response> {
  const file = await readFile(url.pathname);
  if (file.redirected && new URL(file.url).origin === url.origin) {
    // This `read` has followed a redirect, such as `/guide` to `/guide/`. The page's relative links need it passed on.
    await file.body?.cancel();
    const target = new URL(file.url);
    return Response.redirect(url.origin + target.pathname + (target.search || url.search), 307);
  }
  if (file.status !== 404 || !url.pathname.endsWith("/")) return file;
  // An object store has no folders, so it does not find a folder's index page by itself.
  await file.body?.cancel();
  return readFile(`${url.pathname}index.html`);
}

function prefersMarkdown({ headers }: Request): boolean {
  const negotiator = new Negotiator({ headers: { accept: headers.get("Accept") ?? undefined } });
  const offered = ["text/html; charset=utf-8", "text/markdown; charset=utf-8"];
  return negotiator.mediaType(offered) === offered[1];
}

/** The twin of the requested page. A page that has none, or whose twin cannot be loaded, stays HTML. */
async function twinResponse(
  { request, url, source }: Exchange,
  reader: SiteReader,
  html: Response,
): Promise<Response | undefined> {
  const { read, root } = source;
  try {
    // The page's HTML is always the latest, so its Markdown must be.
    await reader.manifest(read, request.signal);
    return await reader.withSnapshot(read, request.signal, async (snapshot) => {
      const context = { snapshot, searchCode: ALL_SEARCH_CODE, root, lang: snapshot.manifest.site.lang };
      const { page } = (await findPage(url.href, context)) ?? {};
      // A twin's relative links hold only in its own folder.
      const isRelative = snapshot.manifest.site.root === undefined;
      if (!page || (isRelative && depthOf(root + page.path) !== depthOf(url.origin + url.pathname)))
        return undefined;
      const headers = new Headers(html.ok ? html.headers : {});
      for (const name of OF_THE_HTML) headers.delete(name);
      headers.set("Content-Type", "text/markdown; charset=utf-8");
      headers.set("ETag", `"md-${page.check.toString(36)}"`);
      return new Response(await snapshot.twin(page), { headers });
    });
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

function depthOf(url: string): number {
  return url.split("/").length;
}
