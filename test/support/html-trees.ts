import { type DefaultTreeAdapterTypes, parse } from "parse5";
import { type Node, TEXT } from "../../src/build/html/node.ts";
import { parseHtml } from "../../src/build/html/parse.ts";

/** Leaves out what no reader could notice: where white space goes, and how columns are grouped. */
const tidy = (outline: string) =>
  outline
    .replace(/\s+/g, " ")
    .replace(/ ?([<>]) ?/g, "$1")
    .replace(/<colgroup>(<col><\/>)*<\/>/g, "");

function ours(node: Node, withSpans = true): string {
  if (node.tag === TEXT) return node.text;
  let inside = "";
  for (let child = node.first; child; child = child.next) inside += ours(child, withSpans);
  if (node.name === "span" && !withSpans) return inside;
  return `<${node.name}${node.id && `#${node.id}`}>${inside}</>`;
}

function standard(node: DefaultTreeAdapterTypes.Node): string {
  if ("value" in node) return node.value;
  if (!("childNodes" in node)) return "";
  const inside = ("content" in node ? node.content : node).childNodes.map(standard).join("");
  if (!("tagName" in node)) return inside;
  const id = node.attrs.find(({ name }) => name === "id")?.value;
  return `<${node.tagName.toLowerCase()}${id ? `#${id}` : ""}>${inside}</>`;
}

/** The elements, ids and text of a page as we parse it. */
export function ourTree(html: string) {
  return tidy(ours(parseHtml(html).html));
}

/** The same without its spans, which the parser may be told to leave out. */
export function spanlessTree(html: string, tokens: boolean) {
  return tidy(ours(parseHtml(html, { tokens }).html, false));
}

/** A page as parse5 reads it, by the letter of the HTML standard. */
export function standardTree(html: string) {
  return tidy(standard(parse(html, { scriptingEnabled: false })));
}
