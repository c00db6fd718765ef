/** Writing the plain HTML that a format hands to the HTML reader. */
import { posix } from "node:path";
import { escapeUTF8 as escapeHtml } from "entities/escape";
import { encodePath } from "../../../../core/paths.ts";

export { escapeHtml };

/** The empty `<a>`s carry further ids that lead to the heading. */
export function heading(level: number, html: string, [id, ...others]: string[] = []): string {
  const tag = `h${Math.min(level, 6)}`;
  const targets = others.filter((other) => other !== id).map((other) => `<a id="${escapeHtml(other)}"></a>`);
  return `<${tag}${id ? ` id="${escapeHtml(id)}"` : ""}>${targets.join("")}${html}</${tag}>\n`;
}

export function code(text: string): string {
  return `<code>${escapeHtml(text)}</code>`;
}

export function codeBlock(text: string, language = ""): string {
  const name = /^[\w#+.-]+/.exec(language)?.[0];
  return `<pre><code${name ? ` class="language-${name}"` : ""}>${escapeHtml(text)}</code></pre>\n`;
}

export function link(href: string, html: string): string {
  return `<a href="${escapeHtml(href)}">${html}</a>`;
}

export function paragraph(html: string): string {
  return html && `<p>${html}</p>\n`;
}

export function list(items: string[]): string {
  return items.length > 0 ? `<ul>${items.map((item) => `<li>${item}</li>`).join("")}</ul>\n` : "";
}

export function htmlPage(title: string, content: string, menu = ""): string {
  const head = `<meta charset="utf-8"><title>${escapeHtml(title)}</title>`;
  return `<!doctype html><html><head>${head}</head><body><nav>${menu}</nav><main data-sitehand-body>${content}</main>`;
}

/** The relative URL that leads from one file of the site to another. */
export function hrefTo(file: string, from: string): string {
  return `./${encodePath(posix.relative(posix.dirname(`/${from}_`), `/${file}`))}`;
}
