/** Under a dev server, pages come from the generator and everything else that the tools need from the last build. */
import type { IncomingMessage, ServerResponse } from "node:http";
import { lookup } from "mrmime";
import { NOWHERE, normalBase, parseUrl } from "../../core/paths.ts";
import type { BuildOptions } from "../../pipeline/entry.ts";
import { settingsOf, TAG_MARK } from "../../pipeline/entry.ts";
import { DEV_SCRIPT_PATH, devFiles } from "./dev-files.ts";

/** Connect's signature. The types are loose so that our declarations need no `@types/node`. */
export type Middleware = (request: unknown, response: unknown, next: (error?: unknown) => void) => void;

export interface DevServer {
  middlewares: { use(middleware: Middleware): unknown };
}

/** The URL of the script that registers the tools on a dev server's page. */
export function devScriptUrl(base: string): string {
  return rootOf(base) + DEV_SCRIPT_PATH;
}

/** That script's attributes. It has our mark, so that a build removes it if it ever gets into the output. */
export function devScriptAttributes(base: string): Record<string, string | boolean> {
  return { type: "module", src: devScriptUrl(base), [TAG_MARK]: true };
}

/** Answers for sitehand's files under the dev server's `base`, and passes on every other request. */
export function devMiddleware(base: string, options: BuildOptions): Middleware {
  const root = rootOf(base);
  const read = devFiles(settingsOf(options));
  const answer = async (
    request: IncomingMessage & { originalUrl?: string },
    response: ServerResponse,
  ): Promise<boolean> => {
    // An earlier middleware may have taken the base off `url`.
    const url = parseUrl(request.originalUrl ?? request.url ?? "", NOWHERE);
    if (!url?.pathname.startsWith(root) || !/^(?:GET|HEAD)$/.test(request.method ?? "")) return false;
    const file = await read(url.pathname.slice(root.length), url.searchParams);
    if (!file) return false;
    const body = Buffer.from(await file.arrayBuffer());
    const type = lookup(url.pathname);
    response.writeHead(file.status, {
      "Content-Type": type ? `${type}; charset=utf-8` : "application/octet-stream",
      "Cache-Control": "no-store",
    });
    response.end(body);
    return true;
  };
  return (request, response, next) => {
    answer(request as IncomingMessage, response as ServerResponse).then((isAnswered) => {
      if (!isAnswered) next();
    }, next);
  };
}

function rootOf(base: string): string {
  return normalBase(new URL(base, NOWHERE).pathname);
}
