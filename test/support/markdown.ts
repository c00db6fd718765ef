import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { extractPage } from "../../src/pipeline/extract/html-page.ts";
import { DESTINATION, type ExtractOptions, type PageBody } from "../../src/pipeline/model/page.ts";

/** A body's Markdown with each link's address put back. */
export function withLinks({ markdown, links }: PageBody) {
  let next = 0;
  return markdown.replaceAll(DESTINATION, () => encodeURI(links[next++].href).replace(/[()]/g, "\\$&"));
}

export function extract(html: string, options: ExtractOptions = {}, file = "page.html") {
  return extractPage(Buffer.from(html), file, options);
}

/** The Markdown of some main content under a title. */
export function markdownOf(content: string, options?: ExtractOptions) {
  return withLinks(extract(`<main><h1>Title</h1>${content}</main>`, options).body);
}

export function parseGfm(markdown: string) {
  return fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
}

/** A syntax tree's nodes, in order. */
export function nodesOf(root: Nodes, found: Nodes[] = []) {
  found.push(root);
  if ("children" in root) for (const child of root.children) nodesOf(child, found);
  return found;
}

/** The text that a reader of the rendered Markdown sees, with a line break after each block. */
export function shownText(node: Nodes): string {
  if (node.type === "break" || (node.type === "html" && node.value === "<br>")) return "\n";
  if (node.type === "html") return "";
  if (node.type === "image") return node.alt ?? "";
  const text = "value" in node ? node.value : "children" in node ? node.children.map(shownText).join("") : "";
  return /^(?:paragraph|heading|code|tableCell)$/.test(node.type) ? `${text}\n` : text;
}
