/** One Markdown file as the HTML that Docsify would make of it. */
import { posix } from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { decodePath, hasOrigin, plainPath } from "../../../../core/paths.ts";
import { filesAt } from "../viewer/load-file.ts";
import { codeBlock, escapeHtml, heading, hrefTo, link } from "../viewer/markup.ts";
import type { Viewer } from "../viewer/types.ts";
import { anchorOf, HeadingIds, takeSettings, withoutIgnoreMarks } from "./heading-ids.ts";
import type { Routes } from "./routes.ts";

const FRONT_MATTER = /^---[ \t]*\r?\n([\w-]+[ \t]*:[\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;
const CALLOUT = /^([!?])&gt;\s*/;
const ROUTE_IN_HTML = /(?<=\shref=["'])\/?#\/[^"']*/g;
const EMBEDDED = /\.(?:html?|mp4|ogg|mp3)$/;

export interface Context {
  viewer: Viewer;
  routes: Routes;
  release: 4 | 5;
  /** Whether a plugin hides front matter. Without one, visitors see it. */
  hidesFrontMatter: boolean;
  /** Gives the file of the page at a route, if there is one, and sees to it that the page is read. */
  visit(route: string, label: string): Promise<string | undefined>;
}

export class PageWriter {
  readonly #context: Context;
  readonly #route: string;
  readonly #ids = new HeadingIds();
  readonly #marked = new Marked({
    renderer: {
      heading: (token) => this.#heading(token),
      code: ({ text, lang }) => codeBlock(text, lang),
      paragraph({ tokens }) {
        const html = this.parser.parseInline(tokens);
        const mark = CALLOUT.exec(html)?.[1];
        if (!mark) return `<p>${html}</p>\n`;
        return `<blockquote><p><b>${mark === "!" ? "Important" : "Tip"}:</b> ${html.replace(CALLOUT, "")}</p></blockquote>\n`;
      },
    },
  });

  constructor(context: Context, route: string) {
    this.#context = context;
    this.#route = route;
  }

  /** As in Docsify, a file that is included cannot include others. */
  async write(markdown: string, mayInclude = true): Promise<string> {
    const [whole = "", frontMatter] = FRONT_MATTER.exec(markdown) ?? [];
    const tokens = this.#marked.lexer(markdown.slice(whole.length));
    const all: Token[] = [];
    this.#marked.walkTokens(tokens, (token) => void all.push(token));
    for (const token of all) {
      if (token.type === "link") await this.#link(token as Tokens.Link, mayInclude);
      else if (token.type === "image") token.href = this.#assetHref(token.href);
      else if (token.type === "html") token.text = await this.#withRoutes(token.text);
    }
    const shown = frontMatter && !this.#context.hidesFrontMatter ? codeBlock(frontMatter, "yaml") : "";
    return shown + this.#marked.parser(tokens);
  }

  /** The id of the other release leads to the heading too, in case the release was told wrongly. */
  #heading({ tokens, text, depth }: Tokens.Heading): string {
    const html = new this.#marked.Parser().parseInline(tokens);
    const ids = this.#ids.next(text, html);
    const anchors = [ids[this.#context.release], ids[4], ids[5]].filter(Boolean).map(anchorOf);
    return heading(depth, withoutIgnoreMarks(takeSettings(html).text), [...new Set(anchors)]);
  }

  async #link(token: Tokens.Link, mayInclude: boolean): Promise<void> {
    const { settings } = takeSettings(token.title ?? "");
    if (settings.has("include")) {
      const html =
        (mayInclude && (await this.#included(token.href, settings))) ||
        link(this.#assetHref(token.href), escapeHtml(token.text));
      Object.assign(token, { type: "html", text: html });
    } else if (settings.has("ignore")) token.href = this.#fileHref(token.href);
    else token.href = await this.#pageHref(token.href, token.text);
  }

  async #included(href: string, settings: Map<string, string>): Promise<string | undefined> {
    const { routes } = this.#context;
    const type =
      settings.get("type") ??
      (/\.(?:md|markdown)$/.test(href) ? "markdown" : EMBEDDED.test(href) ? "" : "code");
    if (!["markdown", "code", "mermaid"].includes(type)) return undefined;
    const loaded = await routes.load(routes.assetUrlOf(href, this.#route));
    if (!loaded) return undefined;
    // A fragment lies between two lines such as `/// [name]`. Its name has only letters, digits and hyphens.
    const fragment = settings.get("fragment");
    const text = fragment
      ? (loaded.text.split(new RegExp(`.*(?:###|///)\\s*\\[${fragment}\\].*`))[1] ?? "")
      : loaded.text;
    if (type === "markdown") return this.write(text, false);
    const extension = posix.extname(loaded.file).slice(1);
    return codeBlock(
      text.replace(/^\s*\n|\s+$/g, ""),
      type === "mermaid" || extension === "mmd" ? "mermaid" : extension,
    );
  }

  async #withRoutes(html: string): Promise<string> {
    const hrefs = new Map<string, string>();
    for (const [href] of html.matchAll(ROUTE_IN_HTML)) hrefs.set(href, await this.#pageHref(href, ""));
    return html.replace(ROUTE_IN_HTML, (href) => hrefs.get(href) ?? href);
  }

  /** A link to a page names the page's file, and the build gives it the page's address. */
  async #pageHref(href: string, label: string): Promise<string> {
    const { routes, visit, viewer } = this.#context;
    const target = routes.targetOf(href, this.#route);
    if (!target) return this.#fileHref(href);
    const anchor = target.id ? anchorOf(target.id) : "";
    const file = await visit(target.route, label);
    return file
      ? this.#hrefTo(file) + anchor
      : `${this.#hrefTo(viewer.file)}#${encodeURI(target.route)}${anchor}`;
  }

  #assetHref(href: string): string {
    return this.#fileHref(this.#context.routes.assetUrlOf(href, this.#route));
  }

  /** A URL that is relative to the viewer's page, as one that is relative to this page. */
  #fileHref(href: string): string {
    const { base, site } = this.#context.viewer;
    const [file] = href.startsWith("/") || hasOrigin(href) ? [] : filesAt(href, base, site.root);
    return file ? this.#hrefTo(file) + href.replace(/^[^?#]*/, "") : href;
  }

  #hrefTo(file: string): string {
    return hrefTo(file, decodePath(plainPath(this.#context.routes.pathOf(this.#route))));
  }
}
