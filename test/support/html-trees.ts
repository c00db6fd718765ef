import { type DefaultTreeAdapterTypes, parse } from "parse5";
import { type Node, TEXT } from "../../src/pipeline/extract/html/node.ts";
import { type Omissions, parseHtml } from "../../src/pipeline/extract/html/parse.ts";

/** Leaves out what no reader could notice: where white space goes, and how columns are grouped. */
const tidy = (outline: string) =>
  outline
    .replace(/\s+/g, " ")
    .replace(/ ?([<>]) ?/g, "$1")
    .replace(/<colgroup>(<col><\/>)*<\/>/g, "");

const outline = (name: string, id: string | undefined, inside: string, unwrapped: string[]) =>
  unwrapped.includes(name) ? inside : `<${name}${id ? `#${id}` : ""}>${inside}</>`;

function ours(node: Node, unwrapped: string[]): string {
  if (node.tag === TEXT) return node.text;
  let inside = "";
  for (let child = node.first; child; child = child.next) inside += ours(child, unwrapped);
  return outline(node.name, node.id, inside, unwrapped);
}

function standard(node: DefaultTreeAdapterTypes.Node, unwrapped: string[]): string {
  if ("value" in node) return node.value;
  if (!("childNodes" in node)) return "";
  const inside = ("content" in node ? node.content : node).childNodes
    .map((child) => standard(child, unwrapped))
    .join("");
  if (!("tagName" in node)) return inside;
  return outline(
    node.tagName.toLowerCase(),
    node.attrs.find(({ name }) => name === "id")?.value,
    inside,
    unwrapped,
  );
}

/** The elements, ids and text of a page as we parse it. Of `unwrapped` elements only the content is shown. */
export function ourTree(html: string, unwrapped: string[] = [], omit: Omissions = {}) {
  return tidy(ours(parseHtml(html, omit).html, unwrapped));
}

/** The same as parse5 reads it, by the letter of the HTML standard. */
export function standardTree(html: string, unwrapped: string[] = []) {
  return tidy(standard(parse(html, { scriptingEnabled: false }), unwrapped));
}
