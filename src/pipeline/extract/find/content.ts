import type { ContentSource } from "../../model/explanation.ts";
import type { Document } from "../html/document.ts";
import { isLink, weigh } from "../html/measure.ts";
import { element, type Node } from "../html/node.ts";
import { matcher } from "../html/select.ts";
import { BLOCK } from "../html/tags.ts";
import { closest, find, findOutermost, plainText, previousElement } from "../html/walk.ts";
import { idHas } from "../themes/traits.ts";

export interface Content {
  root: Node;
  by: ContentSource;
  /** The owner told sitehand that this is the content. */
  isChosen?: boolean;
}

/** The share of a page's prose that an element must hold to be taken for the content on its name alone. */
const MOST = 0.6;
/** Each is weighed, so a page full of them must not cost a walk apiece. */
const MAX_CANDIDATES = 20;

/** Finds the main content: where the owner says, else where the markup says, else the whole body. */
export function findContent(
  document: Document,
  selector: string | undefined,
  documentTitle: string,
): Content {
  const { html, body, annotated, marked } = document;
  if (selector) {
    const matches = matcher(selector);
    const chosen = matches(html) ? [body] : findOutermost(html, matches);
    if (chosen.length > 0) return { root: gather(chosen), by: "option", isChosen: true };
  }
  for (const mark of ["data-sitehand-body", "data-pagefind-body"]) {
    const isMarked = (node: Node): boolean => node.attribute(mark) !== undefined;
    if (marked.some(isMarked))
      return {
        root: gather(isMarked(html) ? [body] : findOutermost(html, isMarked)),
        by: "mark",
        isChosen: mark === "data-sitehand-body",
      };
  }
  const mains = [...document.named("main"), ...annotated.filter((node) => node.attribute("role") === "main")];
  const main = heaviest([...new Set(mains)].filter(isShown));
  if (main) return { root: main, by: "markup" };
  const likely = withHeader(likelyMain(document), documentTitle);
  return likely ? { root: likely, by: "guess" } : { root: body, by: "body" };
}

function gather(parts: Node[]): Node {
  if (parts.length === 1 && parts[0]) return parts[0];
  const root = element("div");
  parts[0]?.parent?.insert(root, parts[0]);
  for (const part of parts) root.insert(element("div")).insert(part);
  return root;
}

/** Content is joined by the block before it, if only that one has the page's title. */
function withHeader(main: Node | undefined, documentTitle: string): Node | undefined {
  const isTop = (node: Node): boolean => node.name === "h1";
  const header = main && previousElement(main);
  const title = header && (isTop(header) ? header : find(header, isTop));
  if (!title || find(title, isLink)) return main;
  const own = find(main, isTop);
  if (own && documentTitle.includes(plainText(own).replace(/\s*[#¶]$/, ""))) return main;
  const text = plainText(title);
  return documentTitle.startsWith(text) || text.startsWith(documentTitle) ? gather([header, main]) : main;
}

function isShown(node: Node): boolean {
  return node.attribute("hidden") === undefined && !closest(node, (outer) => outer.name === "template");
}

function isNamedLikeContent(node: Node): boolean {
  return node.is(BLOCK) && (node.traits.likelyMain || idHas(node.id, "likelyMain"));
}

/** The candidate with the most text; of two that hold the same, the inner one. */
function heaviest(candidates: Node[]): Node | undefined {
  if (candidates.length < 2) return candidates[0];
  let best: Node | undefined;
  let most = 0;
  for (const node of candidates.slice(0, MAX_CANDIDATES)) {
    const { prose, linked } = weigh(node);
    if (prose + linked >= most) [best, most] = [node, prose + linked];
  }
  return best;
}

/** The outermost element that is named like content and holds most of the prose, or the page's one article. */
function likelyMain({ body, elements }: Document): Node | undefined {
  const articles = findOutermost(body, (node) => node.name === "article");
  const named = elements.filter((node) => node !== body && isNamedLikeContent(node));
  const candidates = [...(articles.length === 1 ? articles : []), ...named.slice(0, MAX_CANDIDATES)];
  if (candidates.length === 0) return undefined;
  const { prose } = weigh(body);
  return candidates.find((node) => weigh(node).prose >= MOST * prose && node.first);
}
