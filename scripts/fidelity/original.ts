// What a page says, read with parse5 and a fixed description of each site. It shares no code with the build.
import { parse, type DefaultTreeAdapterTypes as Tree } from "parse5";

type Element = Tree.Element;
type Test = (element: Element) => boolean;

const attribute = (element: Element, name: string): string =>
  element.attrs.find((candidate) => candidate.name === name)?.value ?? "";
const hasClass = (element: Element, ...names: string[]): boolean =>
  attribute(element, "class")
    .split(" ")
    .some((name) => names.includes(name));

/** Where a site's content is, and which parts in there are navigation all the same. */
export interface Layout {
  isMain: Test;
  isNavigation: Test;
}

const SPHINX: Layout = {
  isMain: (element) => attribute(element, "role") === "main" || attribute(element, "id") === "yui-main",
  isNavigation: (element) => hasClass(element, "headerlink", "viewcode-link", "viewcode-back"),
};
const DOCBOOK: Layout = {
  isMain: (element) => element.tagName === "body",
  isNavigation: (element) =>
    hasClass(element, "navheader", "navfooter", "docnav") ||
    ["banner", "title"].includes(attribute(element, "id")),
};
export const LAYOUTS = {
  python: SPHINX,
  postgresql: DOCBOOK,
  django: SPHINX,
  "handbook-zh": DOCBOOK,
  linux: SPHINX,
};

export interface Original {
  /** The main content's text, with a line break at the edges of blocks. */
  content: string;
  /** The text of everything else in the body. */
  navigation: string;
  code: { text: string; inTable: boolean }[];
  ids: Set<string>;
}

const BLOCK =
  /^(?:p|div|pre|li|d[dt]|t[dh]|h\d|br|ul|ol|dl|section|aside|blockquote|(?:fig)?caption|table|label)$/;

function textOf(node: Tree.ChildNode): string {
  if ("value" in node) return node.value;
  if (!("tagName" in node) || hasClass(node, "linenos", "viewcode-back")) return "";
  return node.tagName === "br" ? "\n" : node.childNodes.map(textOf).join("");
}

/** A list of the page's own headings repeats them. It counts neither as content nor as navigation. */
function isOwnContents(element: Element, fileName: string): boolean {
  const leadsAway = (node: Tree.ChildNode): boolean =>
    "tagName" in node &&
    ((node.tagName === "a" && !["", fileName].includes(attribute(node, "href").split("#")[0] ?? "")) ||
      node.childNodes.some(leadsAway));
  return hasClass(element, "contents", "toc") && !leadsAway(element);
}

export function readOriginal(html: string, fileName: string, layout: Layout): Original {
  const page: Original = { content: "", navigation: "", code: [], ids: new Set() };
  const visit = (node: Tree.ChildNode, outer: "content" | "navigation", inTable: boolean): void => {
    if ("value" in node) page[outer] += node.value;
    if (!("tagName" in node) || /^(?:head|script|style)$/.test(node.tagName)) return;
    page.ids.add(attribute(node, "id"));
    if (node.tagName === "a") page.ids.add(attribute(node, "name"));
    if (hasClass(node, "linenos")) return;
    const isOutside = layout.isNavigation(node) || (outer === "navigation" && !layout.isMain(node));
    const part = isOutside ? "navigation" : "content";
    if (part === "content" && isOwnContents(node, fileName)) return;
    if (node.tagName === "pre" && part === "content") page.code.push({ text: textOf(node), inTable });
    if (node.tagName === "img") page[part] += ` ${attribute(node, "alt")} `;
    if (node.tagName === "label" && part === "content") page[part] += attribute(node, "title");
    const edge = BLOCK.test(node.tagName) || node.tagName === "sup" ? "\n" : "";
    page[part] += edge;
    const isCell = /^t[dh]$/.test(node.tagName) && !hasClass(node, "code");
    for (const child of node.childNodes) visit(child, part, inTable || isCell);
    page[part] += edge;
  };
  for (const node of parse(html).childNodes) visit(node, "navigation", false);
  return page;
}
