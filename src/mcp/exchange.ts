import type { RunPagefind } from "../core/pagefind/types.ts";
import type { Read } from "../core/reader/read.ts";

/** Gets one of the site's files. */
export type ReadFile = (
  /** The file's URL path, as in `/docs/guide/keys.md`: percent-encoded, with the base and without a query. */
  path: string,
  options: {
    signal: AbortSignal;
    /** The request that is being answered. */
    request: Request;
    /** Set for a file that keeps its name across builds. A `read` that goes through a cache puts it in the query. */
    version?: string;
    /** The file's URL on the request's origin, with the visitor's query or else the version. */
    url: URL;
    /** For `fetch`. A redirect goes to the visitor as it is, and is followed only for the tools' own files. */
    redirect: "manual" | "follow";
  },
) => Response | Promise<Response>;

/** One request, and the site's files as that request reaches them. */
export interface Exchange {
  request: Request;
  url: URL;
  readFile(path: string): Promise<Response>;
  /** What the tools read from, and the URL that their results start with. */
  source: { read: Read; root: string; pagefind?: RunPagefind };
}

export function exchangeOf(request: Request, read: ReadFile, base: string, pagefind?: RunPagefind): Exchange {
  const url = new URL(request.url);
  const urlOf = (path: string, query: string): URL => new URL(url.origin + path + query);
  return {
    request,
    url,
    readFile: async (path) =>
      read(path, { signal: request.signal, request, url: urlOf(path, url.search), redirect: "manual" }),
    source: {
      async read(path, options) {
        const fileUrl = urlOf(base + path, options.version ? `?v=${options.version}` : "");
        return read(base + path, { ...options, request, url: fileUrl, redirect: "follow" });
      },
      root: url.origin + base,
      pagefind,
    },
  };
}
