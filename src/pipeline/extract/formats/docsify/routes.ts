/** Docsify's routes: which file a route such as `/guide/start` shows, and which route a link leads to. */
import { posix } from "node:path";
import { decodePath, encodePath, hasOrigin } from "../../../../core/paths.ts";
import { type Data, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { loadFile } from "../viewer/load-file.ts";
import type { LoadedFile, Viewer } from "../viewer/types.ts";

/** Aliases may lead to each other in a ring. */
const MAX_ALIAS_STEPS = 10;
/** Not sources: our own twins, and the HTML page that some hosts give for a file that they do not have. */
const NOT_A_SOURCE = /^# .*\r?\n\r?\n> \[Source\]\(|^\s*<!doctype html/i;

export class Routes {
  readonly #viewer: Viewer;
  readonly #settings: Data;
  readonly #extension: string;
  readonly #loaded = new Map<string, LoadedFile | undefined>();

  constructor(viewer: Viewer, settings: Data) {
    this.#viewer = viewer;
    this.#settings = settings;
    this.#extension = typeof settings.ext === "string" ? settings.ext : ".md";
  }

  /** The site path where visitors see a route. */
  pathOf(route: string): string {
    const page = this.#viewer.file.replace(/(^|\/)index\.html?$/i, "$1");
    if (this.#settings.routerMode === "history")
      return encodePath(page.replace(/[^/]*$/, "") + route.slice(1));
    return `${encodePath(page)}#${encodePath(route)}`;
  }

  /** The URL that Docsify loads for a route, relative to the viewer's page. */
  urlOf(route: string): string {
    let path = route;
    for (let step = 0; step < MAX_ALIAS_STEPS; step++) {
      const [pattern, target] = entriesOf(this.#settings.alias).find(([key]) => whole(key)?.test(path)) ?? [];
      if (pattern !== undefined) path = path.replace(whole(pattern) ?? "", textOf(target));
    }
    const extension = this.#extension;
    if (!path.endsWith(extension) && !path.endsWith(".html"))
      path += path.endsWith("/") ? `README${extension}` : extension;
    if (path === `/README${extension}`) path = textOf(this.#settings.homepage) || "README.md";
    return hasOrigin(path) ? path : this.#underBase(encodePath(path));
  }

  /** The URL of an image or an included file. Docsify looks for those in the route's folder, even with a leading slash. */
  assetUrlOf(href: string, route: string): string {
    return hasOrigin(href) ? href : this.#underBase(`${encodePath(folderOf(route))}/${href}`);
  }

  /** The route and the heading id that a link leads to, or `undefined` if Docsify leaves the link as it is. */
  targetOf(href: string, from: string): { route: string; id?: string } | undefined {
    const isPlain = listOf(this.#settings.noCompileLinks).some((pattern) =>
      whole(textOf(pattern))?.test(href),
    );
    if (isPlain || /:|\/\//.test(href)) return undefined;
    const [, written = "", ending = ""] = /^([^?#]*)(.*)/s.exec(href.replace(/^\/?#\//, "/")) ?? [];
    const id = /(?:#|[?&]id=)([^&]+)/.exec(ending)?.[1];
    const path = href === this.#settings.homepage ? "/" : decodePath(written);
    const start = this.#settings.relativePath && !path.startsWith("/") ? folderOf(from) : "/";
    const route = path
      ? posix
          .join(start, path)
          .replace(/\.md$/, "")
          .replace(/\/README$/, "/")
      : from;
    return { route, id: id && decodePath(id) };
  }

  /** Each URL is read once, as every page asks for the sidebar and many link to the same pages. */
  async load(url: string): Promise<LoadedFile | undefined> {
    if (!this.#loaded.has(url)) {
      const loaded = await loadFile(url, this.#viewer.base, this.#viewer.site);
      this.#loaded.set(url, loaded && !NOT_A_SOURCE.test(loaded.text) ? loaded : undefined);
    }
    return this.#loaded.get(url);
  }

  /** The sidebar or navbar of a route: the nearest file of that name, in the route's folder or above it. */
  async loadNearest(name: string, route: string): Promise<LoadedFile | undefined> {
    for (let folder = folderOf(route); ; folder = folderOf(folder.slice(0, -1))) {
      const loaded = await this.load(this.urlOf(hasOrigin(name) ? name : posix.join(folder, name)));
      if (loaded || folder === "/") return loaded;
    }
  }

  #underBase(path: string): string {
    return `${textOf(this.#settings.basePath) || "."}/${path}`.replace(/(?<!:)\/{2,}/g, "/");
  }
}

export function folderOf(route: string): string {
  return route.slice(0, route.lastIndexOf("/") + 1);
}

/** Docsify's patterns are regular expressions that must match a whole path. */
function whole(pattern: string): RegExp | undefined {
  try {
    return new RegExp(`^${pattern}$`);
  } catch {
    return undefined;
  }
}
