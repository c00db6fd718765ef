/** One Markdown file as the HTML that Docsify would make of it. */
import { posix } from "node:path";
import type { Token } from "markdown-it";
import { decodePath, folderOf, hasOrigin } from "../../../../core/paths.ts";
import { splitFrontMatter } from "../markdown/front-matter.ts";
import { htmlOf, parseMarkdown, redrawHeadings, replaceToken } from "../markdown/parser.ts";
import { filesAt } from "../viewer/load-file.ts";
import { codeBlock, escapeHtml, heading, hrefTo, link } from "../viewer/markup.ts";
import type { Viewer } from "../viewer/types.ts";
import { anchorOf, HeadingIds, takeSettings, withoutIgnoreMarks } from "./heading-ids.ts";
import type { Routes } from "./routes.ts";

const CALLOUT = /^([!?])>\s*/;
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
  /** The links to routes that were met, as they are written. */
  readonly links: string[] = [];
  readonly #context: Context;
  readonly #route: string;
  readonly #ids = new HeadingIds();

  constructor(context: Context, route: string) {
    this.#context = context;
    this.#route = route;
  }

  /** As in Docsify, a file that is included cannot include others. */
  async write(markdown: string, mayInclude = true): Promise<string> {
    const { source: frontMatter, body } = splitFrontMatter(markdown);
    const tokens = parseMarkdown(body);
    for (const [index, block] of tokens.entries()) {
      if (block.type === "paragraph_open")
        markCallout(tokens.slice(index, index + 3) as [Token, Token, Token]);
      const inner = block.children ?? [block];
      for (const [at, token] of inner.entries()) {
        if (token.type === "link_open") await this.#link(linkAt(inner, at), mayInclude);
        else if (token.type === "image") token.attrSet("src", this.#assetHref(String(token.attrGet("src"))));
        else if (token.type.startsWith("html_")) token.content = await this.#withRoutes(token.content);
      }
    }
    redrawHeadings(tokens, (level, html, source) => this.#heading(level, html, source));
    const shown = frontMatter && !this.#context.hidesFrontMatter ? codeBlock(frontMatter, "yaml") : "";
    return shown + htmlOf(tokens);
  }

  /** The id of the other release leads to the heading too, in case the release was told wrongly. */
  #heading(level: number, html: string, source: string): string {
    const ids = this.#ids.next(source, html);
    const anchors = [ids[this.#context.release], ids[4], ids[5]].filter(Boolean).map(anchorOf);
    return heading(level, withoutIgnoreMarks(takeSettings(html).text), [...new Set(anchors)]);
  }

  async #link([open, ...rest]: [Token, ...Token[]], mayInclude: boolean): Promise<void> {
    const href = String(open.attrGet("href"));
    const label = rest.map(({ type, content }) => (type.startsWith("html_") ? "" : content)).join("");
    const { settings } = takeSettings(String(open.attrGet("title") ?? ""));
    if (settings.has("include")) {
      const included = mayInclude && (await this.#included(href, settings));
      replaceToken(open, included || link(this.#assetHref(href), escapeHtml(label)));
      for (const token of rest) replaceToken(token, "");
    } else
      open.attrSet("href", settings.has("ignore") ? this.#fileHref(href) : await this.#pageHref(href, label));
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
    this.links.push(href);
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
    return hrefTo(file, decodePath(folderOf(this.#context.routes.pathOf(this.#route))));
  }
}

/** The tokens of the link that opens at `start`. */
function linkAt(tokens: Token[], start: number): [Token, ...Token[]] {
  let end = start;
  while (end < tokens.length && tokens[end]?.type !== "link_close") end++;
  return tokens.slice(start, end + 1) as [Token, ...Token[]];
}

/** A paragraph that starts with `!>` or `?>` is a note. */
function markCallout([open, inline, close]: [Token, Token, Token]): void {
  const text = inline.children?.[0];
  const mark = text?.type === "text" && CALLOUT.exec(text.content)?.[1];
  if (!text || !mark) return;
  text.content = text.content.replace(CALLOUT, "");
  replaceToken(open, `<blockquote><p><b>${mark === "!" ? "Important" : "Tip"}:</b> `);
  replaceToken(close, "</p></blockquote>");
}
