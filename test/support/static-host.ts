import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".css": "text/css",
};

/**
 * A host that only serves files, on loopback, under `base`. `headers` go on every response. `intercept(request,
 * response, body)` may answer instead, and says so by returning true; `body` is undefined for a missing file.
 */
export async function staticHost(dir, { base = "/", headers = {}, intercept = undefined } = {}) {
  const host = { dir, intercept, url: "", requests: [], close: undefined };
  const server = createServer((request, response) => {
    const path = decodeURIComponent(new URL(request.url, "http://host").pathname);
    const file = path.endsWith("/") ? `${path}index.html` : path;
    const body = path.startsWith(base) ? readOrNothing(join(host.dir, file.slice(base.length))) : undefined;
    host.requests.push({ path, body });
    response.setHeader("Content-Type", TYPES[extname(file)] ?? "application/octet-stream");
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value);
    if (host.intercept?.(request, response, body)) return;
    response.writeHead(body ? 200 : 404).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  host.url = `http://127.0.0.1:${server.address().port}${base}`;
  host.close = () => {
    server.closeAllConnections();
    return new Promise((resolve) => server.close(resolve));
  };
  return host;
}

/** Makes a host sit on the requests whose URL holds `part`, and resolves with the first one's response. */
export function stall(host, part) {
  return new Promise((resolve) => {
    host.intercept = (request, response) => request.url.includes(part) && (resolve(response) ?? true);
  });
}

function readOrNothing(path) {
  try {
    return readFileSync(path);
  } catch {
    return undefined;
  }
}
