import { createHash } from "node:crypto";
import { createServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { openSite } from "../../src/index.ts";
import { mirrorUrl } from "../../src/node/mirror/mirror-url.ts";
import { page, tempDir } from "./site.ts";

/** A page that says `text` and links to each of `hrefs`. */
export function linking(title, text, ...hrefs) {
  return page(
    title,
    `<p>${text}</p>${hrefs.map((href) => `<p>See <a href="${href}">more</a>.</p>`).join("")}`,
  );
}

export const redirect = (location, status = 301) => ({ status, headers: { Location: location } });
export const plain = (body, type = "text/plain") => ({ body, headers: { "Content-Type": type } });

/**
 * A server on loopback, closed after the test. `routes` maps a path with its query to a page's HTML, to
 * `{ status, headers, body }`, or to a function of the request and response. A function that gives `null` has
 * answered by itself. The route "*" takes every other path. `requests` logs what was asked and answered.
 * With `tls`, a `{ key, cert }`, it speaks HTTPS.
 */
export async function docsHost(routes, { etags = true, tls = undefined } = {}) {
  const host = { routes, origin: "", requests: [], mostInFlight: 0, paths: undefined, close: undefined };
  let inFlight = 0;
  const server = (tls ? createSecureServer : createServer)(tls ?? {}, async (request, response) => {
    const entry = {
      path: request.url,
      method: request.method,
      headers: request.headers,
      at: Date.now(),
      status: 0,
    };
    host.requests.push(entry);
    host.mostInFlight = Math.max(host.mostInFlight, ++inFlight);
    const route = host.routes[request.url] ?? host.routes["*"];
    const given = typeof route === "function" ? await route(request, response) : route;
    inFlight--;
    if (given === null) return;
    const {
      status = 200,
      headers = {},
      body = "",
    } = typeof given === "string" ? { body: given } : (given ?? { status: 404 });
    const etag = etags && status === 200 && `"${createHash("sha1").update(body).digest("hex")}"`;
    entry.status = etag && request.headers["if-none-match"] === etag ? 304 : status;
    response.writeHead(entry.status, {
      "Content-Type": "text/html",
      ...(etag && { ETag: etag }),
      ...headers,
    });
    response.end(entry.status === 304 ? undefined : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.origin = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  host.paths = () => host.requests.map(({ path }) => path);
  host.close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  onTestFinished(host.close);
  return host;
}

/** A mirror of a path on a host, in a new folder. `run` fetches or refreshes it. */
export function mirrorOf(host, path = "/docs/") {
  const dir = join(tempDir(), "mirror");
  const call = async (tool, input) => (await openSite(dir)).call(tool, input);
  const pathOf = (url) => url.slice(host.origin.length);
  return {
    dir,
    call,
    run: (request = {}) =>
      mirrorUrl({
        url: host.origin + path,
        dir,
        headers: [],
        limits: {},
        options: {},
        onProgress() {},
        ...request,
      }),
    /** The paths of the pages that agents see, sorted. */
    listed: async () => (await call("list_pages")).pages.map(({ url }) => pathOf(url)).sort(),
    found: async (query) =>
      (await call("search_documentation", { query })).results.map(({ url }) => pathOf(url)),
  };
}
