/** A folder as a static host would serve it. */
import { isUtf8 } from "node:buffer";
import { openAsBlob, type Stats } from "node:fs";
import { readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { lookup } from "mrmime";
import { decodePath } from "../../core/paths.ts";
import type { ReadFile } from "../../mcp/exchange.ts";
import { textResponse } from "../../mcp/http.ts";
import { readState } from "../mirror/folder/state.ts";

/** A path with `..`, a hidden name such as `.git` or `.env`, a backslash (a separator on Windows) or a NUL. */
const NEVER_SERVED = /(?:^|\/)\.(?!well-known(?:\/|$))|[\\\0]/;

interface File {
  name: string;
  realPath: string;
  stats: Stats;
}

/** Serves `dir` under `base`, and nothing from outside it. */
export function staticFiles(dir: string, base: string): ReadFile {
  const isMirror = readState(dir) !== undefined;
  const find = async (...names: string[]): Promise<File | undefined> => {
    for (const name of names) {
      const file = await fileIn(dir, name);
      if (file) return file;
    }
    return undefined;
  };
  const notFound = async (): Promise<Response> => {
    const page = await find("404.html", "404/index.html");
    return page ? fileResponse(page, 404) : textResponse(404, "Not found.");
  };
  return async (path, { request, url }) => {
    const { origin, search } = new URL(request.url);
    const redirect = (to: string): Response => Response.redirect(origin + to + search, 302);
    if (!path.startsWith(base)) return path === "/" || `${path}/` === base ? redirect(base) : notFound();
    const name = decodePath(path.slice(base.length));
    const indexesOf = (folder: string): string[] => [`${folder}index.html`, `${folder}index.htm`];
    const isFolder = path.endsWith("/");
    const mirrored = isMirror ? mirroredFileAt(dir, path.slice(base.length) + url.search) : [];
    const file = await find(...mirrored, ...(isFolder ? indexesOf(name) : [name, `${name}.html`]));
    if (file) return fileResponse(file, 200);
    if (!isFolder && (await find(...indexesOf(`${name}/`)))) return redirect(`${path}/`);
    if (isFolder && (await find(`${name.slice(0, -1)}.html`))) return redirect(path.slice(0, -1));
    return notFound();
  };
}

/** A mirror records its pages' files, as an address such as `index.php?page=2` cannot be a file's name. */
function mirroredFileAt(dir: string, sitePath: string): string[] {
  const pageUrls = readState(dir)?.addresses?.pageUrls ?? {};
  return Object.keys(pageUrls).filter((file) => pageUrls[file] === sitePath);
}

/** The regular file that `name` leads to, if that is inside `dir`. A build may replace `dir`, so it is looked up too. */
async function fileIn(dir: string, name: string): Promise<File | undefined> {
  if (NEVER_SERVED.test(name)) return undefined;
  try {
    const [root, realPath] = await Promise.all([realpath(dir), realpath(join(dir, name))]);
    const stats = await stat(realPath);
    return stats.isFile() && realPath.startsWith(join(root, sep)) ? { name, realPath, stats } : undefined;
  } catch (error) {
    if (/^(?:ENOENT|ENOTDIR|ELOOP|ENAMETOOLONG)$/.test((error as NodeJS.ErrnoException).code ?? ""))
      return undefined;
    throw error;
  }
}

async function fileResponse({ name, realPath, stats }: File, status: number): Promise<Response> {
  const type = lookup(name) ?? "application/octet-stream";
  const text = /^text\/|[/+](?:json|xml)$/.test(type) ? await readFile(realPath) : undefined;
  return new Response(text ?? (await openAsBlob(realPath)), {
    status,
    headers: {
      // A page in an older encoding names that itself, and a header would overrule it.
      "Content-Type": text && isUtf8(text) ? `${type}; charset=utf-8` : type,
      "Content-Length": String(text?.length ?? stats.size),
      "Cache-Control": "max-age=0, must-revalidate",
      ETag: `"${stats.size.toString(36)}-${stats.ctimeMs.toString(36)}"`,
    },
  });
}
