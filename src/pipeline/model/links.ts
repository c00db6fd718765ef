import { posix } from "node:path";
import {
  decodePath,
  encodePath,
  folderOf,
  NOWHERE,
  pageKey,
  parseUrl,
  withoutQuery,
} from "../../core/paths.ts";
import { generatedKey, MARKDOWN_FILE } from "./generated-paths.ts";

/** Where a site lives, as far as is known, and what it holds. */
export interface SiteAddress extends PagePaths {
  /** The published root: a URL, or a path if only the base is known. */
  root?: string;
  /** The path that the pages' own root-relative links take the site to be under. */
  mount: string;
}

/** Which site path leads to which file. */
export interface PagePaths {
  files: Set<string>;
  /** The site paths that do not follow from the file's name, such as `a` for `a.html`. They may have a query. */
  pathByFile: Map<string, string>;
  /** The same pairs the other way round, with the paths percent-decoded. */
  fileByPath: Map<string, string>;
  /** The pages that are no HTML files, by `pageKey`. */
  fileByKey: Map<string, string>;
  /** The Markdown files, by `generatedKey`. */
  fileByGeneratedKey: Map<string, string>;
  /** The symbolic links to folders, with the folders that they lead to. */
  linkedFolders: Map<string, string>;
  /** The folders' pages that the site links to without a slash. Hosts add it, so their relative links start inside. */
  bareFolders: Set<string>;
}

/** A link's target: a site path with its query and fragment if it is the site's `own`, or else a URL. */
export interface LinkTarget {
  own: boolean;
  /** A link that leaves a site of unknown address is relative to the site's root, and starts with "../". */
  url: string;
}

/** Stands for an unknown root, deep enough for a relative link to climb out of it. */
const UNKNOWN_ROOT = `${NOWHERE}${"/_".repeat(16)}/`;

/** The site path of a file: a folder's index goes by the folder. */
export function sitePathOf(file: string): string {
  return encodePath(file.replace(/(^|\/)index\.html$/, "$1"));
}

/** The site path at which visitors see a file. */
export function publishedPathOf(file: string, { pathByFile }: SiteAddress): string {
  return pathByFile.get(file) ?? sitePathOf(file);
}

/** The file that a site path leads to on this site. The path may have a query. */
export function publishedFileAt(
  path: string,
  { fileByPath, fileByKey, files, linkedFolders }: PagePaths,
): string | undefined {
  const bare = withoutQuery(path);
  return (
    fileByPath.get(decodePath(path)) ??
    fileByPath.get(decodePath(bare)) ??
    fileAt(bare, files) ??
    fileByKey.get(pageKey(bare)) ??
    (linkedFolders.size > 0 ? fileAt(behindLinks(bare, linkedFolders), files) : undefined)
  );
}

/** The file at a site path, or else the Markdown that a generator would publish there. */
export function fileMeantBy(path: string, places: PagePaths): string | undefined {
  const { fileByGeneratedKey: generated } = places;
  return (
    publishedFileAt(path, places) ?? (generated.size > 0 ? generated.get(generatedKey(path)) : undefined)
  );
}

/** A site path with the folders in place of the symbolic links that lead to them. */
function behindLinks(path: string, linkedFolders: Map<string, string>): string {
  return path.split("/").reduce((before, name) => {
    const reached = before ? `${before}/${name}` : name;
    const target = linkedFolders.get(decodePath(reached));
    return target === undefined ? reached : encodePath(target);
  }, "");
}

/**
 * The name of the HTML file that would stand at a site path, for a page that is in no file. The name is safe to
 * write on any system, whatever the path holds.
 */
export function fileFor(path: string): string {
  const name = withoutQuery(path.replace("#/", "/")).split("/").at(-1) ?? "";
  const query = /\?.*/s.exec(path)?.[0] ?? "";
  const segments = [
    ...folderOf(path).split("/").slice(0, -1),
    (name.replace(/\.html?$/i, "") || "index") + query,
  ];
  const safe = segments.map((segment) => decodePath(segment).replace(/^\.|^$|[\p{Cc}/\\:*?"<>|]/gu, "_"));
  return `${safe.join("/")}.html`;
}

export function isHome(file: string): boolean {
  return /^(?:index\.(?:html?|mdx?)|readme\.mdx?|llms\.txt)$/i.test(file);
}

/** The file that a static host would serve for a site path, if there is one. */
export function fileAt(path: string, files: Set<string>): string | undefined {
  const name = decodePath(path);
  const bare = name.replace(/\/$/, "");
  const folder = bare && `${bare}/`;
  const spellings = [name, `${folder}index.html`, `${bare}.html`, `${folder}index.htm`];
  return spellings.find((file) => files.has(file));
}

/** Resolves the links of one page. */
export function linkResolver(
  file: string,
  baseHref: string | undefined,
  address: SiteAddress,
): (href: string) => LinkTarget {
  const root = new URL(address.root ?? UNKNOWN_ROOT, NOWHERE);
  const path = address.bareFolders.has(file) ? sitePathOf(file) : publishedPathOf(file, address);
  const hasRoute = path.includes("#");
  const pageUrl = new URL(`./${hasRoute ? folderOf(path) : path}`, root);
  const base = (baseHref && parseUrl(baseHref, pageUrl)) || pageUrl;
  const known = new Map<string, LinkTarget>(hasRoute ? [["", { own: true, url: escapeUrl(path) }]] : []);
  const resolve = (href: string): LinkTarget => {
    const written = targetOf(href, parseUrl(href, base), root, address);
    if (!MARKDOWN_FILE.test(file) || (written.own && publishedFileAt(written.url, address))) return written;
    // Generators publish `a/b.md` at `a/b/`, and its links may be written from there.
    const urls = [base, `${pageUrl.href.replace(MARKDOWN_FILE, "")}/`].flatMap(
      (each) => parseUrl(href, each) ?? [],
    );
    return generatedTarget(urls, root, address) ?? written;
  };
  return (href) => {
    // Most links of a page differ only in their fragments.
    const hash = href.indexOf("#");
    const front = hash < 0 ? href : href.slice(0, hash);
    const target = known.get(front) ?? resolve(front);
    known.set(front, target);
    if (hash < 0 || hash === href.length - 1) return target;
    // A route takes the place of the page's own, and an anchor follows it.
    const replaced = href[hash + 1] === "/" ? /#.*/ : /#(?!\/).*/;
    return { own: target.own, url: target.url.replace(replaced, "") + escapeUrl(href.slice(hash)) };
  };
}

function targetOf(href: string, url: URL | undefined, root: URL, address: SiteAddress): LinkTarget {
  if (!url) return { own: false, url: escapeUrl(href) };
  const { search } = url;
  // Hosts read two slashes as one, and at the start of a link they would name a host.
  const pathname = url.pathname.replace(/\/{2,}/g, "/");
  if (url.host !== root.host || !/^https?:$/.test(url.protocol))
    return { own: false, url: escapeUrl(url.href) };
  const isBelow = (base: string): boolean => `${pathname}/`.startsWith(base);
  const pathBelow = (base: string): string => pathname.slice(base.length);
  if (isBelow(root.pathname)) return ownTarget(pathBelow(root.pathname), search, address);
  // The pages may have been built for another mount than the one that they are published under.
  if (isBelow(address.mount) && publishedFileAt(pathBelow(address.mount), address)) {
    return ownTarget(pathBelow(address.mount), search, address);
  }
  if (url.origin !== NOWHERE) return { own: false, url: escapeUrl(url.href) };
  const climbsOut = !address.root && pathname.startsWith("/_/");
  const slash = pathname.endsWith("/") ? "/" : "";
  return {
    own: false,
    url: escapeUrl((climbsOut ? posix.relative(root.pathname, pathname) + slash : pathname) + search),
  };
}

/** The page that a generator would publish at one of `urls`. Several put a folder of docs under `/docs/`. */
function generatedTarget(urls: URL[], root: URL, address: SiteAddress): LinkTarget | undefined {
  const mounts = [root.pathname, address.mount].flatMap((mount) => [mount, `${mount}docs/`]);
  for (const { host, pathname } of urls)
    for (const mount of mounts) {
      const isBelow = host === root.host && `${pathname}/`.startsWith(mount);
      const file = isBelow ? fileMeantBy(pathname.slice(mount.length), address) : undefined;
      if (file) return { own: true, url: escapeUrl(publishedPathOf(file, address)) };
    }
  return undefined;
}

/** A page is written as its site path however it was linked, so that the link works on any host. */
function ownTarget(path: string, search: string, address: SiteAddress): LinkTarget {
  const file = publishedFileAt(path + search, address);
  const published = file === undefined ? path : publishedPathOf(file, address);
  return { own: true, url: escapeUrl(published.includes("?") ? published : published + search) };
}

/** Percent-encodes what would end, or be read as markup in, a Markdown link's destination. */
export function escapeUrl(url: string): string {
  return url.replace(/[^!-~]+|[()<>\\|`"]|&(?=#?\w+;)/g, (text) =>
    text === "&" ? "&amp;" : Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );
}

/** How a file in `folder` (a site path that is empty or ends in a slash) writes a link to a target. */
export function destinationOf({ own, url }: LinkTarget, folder: string, root: string | undefined): string {
  if (own && root) return root + url;
  if (!own && !url.startsWith("../")) return url;
  let shared = folder;
  while (!url.startsWith(shared)) shared = shared.replace(/[^/]*\/$/, "");
  const relative = "../".repeat(folder.slice(shared.length).split("/").length - 1) + url.slice(shared.length);
  // Without the dot, these would mean the file itself or a scheme.
  return /^(?:$|[?#/]|[^/?#]*:)/.test(relative) ? `./${relative}` : relative;
}
