/** A Docsify site as pages: the home page, and each Markdown file that a visitor can reach from it by links. */
import { posix } from "node:path";
import { messageOf } from "../../../../core/failure.ts";
import { privacyOf, splitFrontMatter } from "../markdown/front-matter.ts";
import { type Data, dataOf, entriesOf, listOf, textOf } from "../viewer/data.ts";
import { filesAt, whyMissing } from "../viewer/load-file.ts";
import { htmlPage } from "../viewer/markup.ts";
import { readScriptValues } from "../viewer/script-values.ts";
import type { DrawnPage, LoadedFile, Viewer, ViewerOutput } from "../viewer/types.ts";
import { type Context, PageWriter } from "./page-html.ts";
import { folderOf, Routes } from "./routes.ts";

const DOCSIFY_SCRIPT = /docsify(?:\.min)?\.js(?:$|\?)|\/docsify(?:@[\w.^~-]+)?\/?$/;
/** Docsify has one `<html lang>` for all pages. Translations are told by their folder, such as `/zh-cn/`. */
const LANGUAGE_FOLDER =
  /^\/((?:de|en|es|fr|it|ja|ko|nl|pl|pt|ru|tr|uk|vi|zh)(?:[-_](?:[a-z]{2}|han[st]))?)\//i;

/** Trying every link of a long menu from every folder would take time by the square of the site's size. */
const MAX_TRIED_LINKS = 30;

/** A page that was reached. `label` is the text of the first link to it. */
interface ReachedRoute extends LoadedFile {
  route: string;
  label: string;
}

export async function draw(viewer: Viewer): Promise<ViewerOutput> {
  const { variables, calls } = await readScriptValues(viewer.scripts);
  const script = viewer.scripts.find(({ src }) => DOCSIFY_SCRIPT.test(src));
  // Only Docsify 5 can be started from a module, and the settings that it is given there come last.
  const start = calls.find(({ name }) => /(?:^|\.)Docsify$/.test(name));
  if (!script && !start && !variables.has("$docsify")) return { pages: [], problems: [] };
  // Docsify 5 names itself in its opening comment, and a CDN gives the latest release unless the URL names one.
  const code = (await script?.code()) ?? "";
  const isFour = code
    ? !/Docsify v[5-9]/.test(code.slice(0, 200))
    : /docsify[@/][\^~v]?[1-4]\b/.test(script?.src ?? "");
  const settings = { ...dataOf(variables.get("$docsify")), ...dataOf(start?.args[0]) };
  return new RouteWalk(viewer, settings, isFour ? 4 : 5).run();
}

class RouteWalk {
  readonly #settings: Data;
  readonly #context: Context;
  /** By source file. The loop over it also reaches the pages that are found on the way. */
  readonly #visits = new Map<string, ReachedRoute>();
  /** For each menu that was read, some of its relative links. */
  readonly #menuLinks = new Map<string, string[]>();
  readonly #menusTried = new Set<string>();
  readonly #problems: ViewerOutput["problems"] = [];

  constructor(viewer: Viewer, settings: Data, release: 4 | 5) {
    this.#settings = settings;
    this.#context = {
      viewer,
      release,
      routes: new Routes(viewer, settings),
      hidesFrontMatter: viewer.scripts.some(({ src }) => src.includes("front-matter")),
      visit: (route, label) => this.#visit(route, label),
    };
  }

  async run(): Promise<ViewerOutput> {
    const { viewer, routes } = this.#context;
    const { base, site, document } = viewer;
    const pages: DrawnPage[] = [];
    if (!(await this.#visit("/", ""))) {
      const url = routes.urlOf("/");
      const problem = `${viewer.file} loads it as its home page, but it ${whyMissing(url, base, site)}.`;
      this.#problems.push({ file: filesAt(url, base, site.root)[0] ?? url, problem });
      await this.#menusOf("/").catch(() => "");
    }
    const inPage = document
      .named("a")
      .map((node) => node.attribute("href") ?? "")
      .filter((href) => /^\/?#\//.test(href));
    for (const href of [...inPage, ...listOf(dataOf(this.#settings.search).paths).map(textOf)]) {
      await this.#visit(routes.targetOf(href, "/")?.route ?? "/", "");
    }
    for (const visit of this.#visits.values()) {
      try {
        const page = await this.#page(visit);
        if (page) pages.push(page);
      } catch (error) {
        this.#problems.push({ file: visit.file, problem: messageOf(error) });
      }
    }
    return { pages, problems: this.#problems };
  }

  /** The home page is the viewer's own page. Every other page goes by its source file. */
  async #visit(route: string, label: string): Promise<string | undefined> {
    const { routes, viewer } = this.#context;
    const url = routes.urlOf(route);
    const loaded = await routes.load(url).catch((error): undefined => {
      this.#problems.push({ file: url, problem: messageOf(error) });
    });
    // An HTML file is a page already.
    if (!loaded || /\.html?$/i.test(loaded.file)) return loaded?.file;
    const visit = this.#visits.get(loaded.file) ?? { ...loaded, route, label };
    this.#visits.set(loaded.file, visit);
    return visit.route === "/" ? viewer.file : visit.file;
  }

  async #page({ file, text, route, label }: ReachedRoute): Promise<DrawnPage | undefined> {
    const { viewer, routes } = this.#context;
    const isHome = route === "/";
    const siteName =
      textOf(this.#settings.name)
        .replace(/<[^>]*>/g, "")
        .trim() || undefined;
    const page = {
      file: isHome ? viewer.file : file,
      path: routes.pathOf(route),
      siteName,
      lang: LANGUAGE_FOLDER.exec(route)?.[1],
    };
    const menu = await this.#menusOf(route);
    // A closed or private file is reported as left out. Its text is not read, so its links lead to no further pages.
    if (viewer.site.whyClosed?.(file)) return isHome ? undefined : { ...page, html: "" };
    const privacy = privacyOf(splitFrontMatter(text).fields);
    if (privacy.draft || privacy.noindex) return { ...page, ...privacy, html: "" };
    const writer = new PageWriter(this.#context, route);
    const cover = await this.#coverOf(route);
    const content = await writer.write(text);
    const coverHtml = cover
      ? await new PageWriter(this.#context, route).write(
          cover.text.replace(/!\[(?:color)?\]\([^)]*\)\s*$/, ""),
        )
      : "";
    const title = label.replace(/[*`]/g, "") || (isHome && siteName) || posix.parse(file).name;
    // The cover's own heading is the site's name, so the page's heading stays the title.
    return { ...page, html: htmlPage(title, coverHtml.replace(/<(\/?)h[1-6]\b/g, "<$1p") + content, menu) };
  }

  /** The route's sidebar and navbar, if no earlier page had them. */
  async #menusOf(route: string): Promise<string> {
    const { loadSidebar, loadNavbar, relativePath } = this.#settings;
    let html = "";
    for (const [setting, usual] of [
      [loadSidebar, "_sidebar"],
      [loadNavbar, "_navbar"],
    ] as const) {
      const menu =
        setting &&
        (await this.#context.routes.loadNearest(setting === true ? usual : textOf(setting), route));
      if (!menu) continue;
      const { file, text } = menu as LoadedFile;
      const links = this.#menuLinks.get(file);
      if (links && !(relativePath && (await this.#leadToNewPage(links, file, route)))) continue;
      const writer = new PageWriter(this.#context, route);
      html += await writer.write(text);
      this.#menuLinks.set(file, links ?? sampleOf(writer.links.filter((href) => !/^[/#]|:/.test(href))));
    }
    return html;
  }

  /** With `relativePath`, a menu's relative links lead elsewhere from each folder. Most often they lead nowhere. */
  async #leadToNewPage(links: string[], menu: string, route: string): Promise<boolean> {
    const { routes } = this.#context;
    const key = `${folderOf(route)}\n${menu}`;
    if (this.#menusTried.has(key)) return false;
    this.#menusTried.add(key);
    for (const href of links) {
      const target = routes.targetOf(href, route);
      const loaded = target && (await routes.load(routes.urlOf(target.route)).catch(() => undefined));
      if (loaded && !this.#visits.has(loaded.file) && !/\.html?$/i.test(loaded.file)) return true;
    }
    return false;
  }

  async #coverOf(route: string): Promise<LoadedFile | undefined> {
    const { coverpage } = this.#settings;
    const byRoute = Array.isArray(coverpage)
      ? coverpage.map((each): [unknown, unknown] => [each, true])
      : [...entriesOf(coverpage), ["/", typeof coverpage !== "object" && coverpage]];
    const cover = byRoute.find(([each]) => each === route)?.[1];
    const { routes } = this.#context;
    return cover
      ? routes.load(routes.urlOf(folderOf(route) + (cover === true ? "_coverpage" : textOf(cover))))
      : undefined;
  }
}

function sampleOf(links: string[]): string[] {
  const step = Math.ceil(links.length / MAX_TRIED_LINKS);
  return links.filter((_, index) => index % step === 0);
}
