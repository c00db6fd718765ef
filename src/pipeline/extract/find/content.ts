import type { ContentSource } from "../../model/explanation.ts";
import type { Document } from "../html/document.ts";
import { isLink, isMostlyLinks, weigh } from "../html/measure.ts";
import { element, type Node } from "../html/node.ts";
import { matcher } from "../html/select.ts";
import { BLOCK, METADATA } from "../html/tags.ts";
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
/** A title, a summary, a byline and the like. */
const MAX_HEADER_BLOCKS = 4;
const MAX_HEADER_LINKS = 5;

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

/** Content is joined by the blocks from the page's title up to it, if it does not have that title itself. */
function withHeader(main: Node | undefined, documentTitle: string): Node | undefined {
  const isTop = (node: Node): boolean => node.name === "h1";
  const textOf = (heading: Node): string => plainText(heading).replace(/\s*[#¶]$/, "");
  const own = main && find(main, isTop);
  if (!main || !documentTitle || (own && documentTitle.includes(textOf(own)))) return main;
  const parts = [main];
  for (const block of blocksBefore(main)) {
    parts.unshift(block);
    const title = isTop(block) ? block : find(block, isTop);
    if (!title) continue;
    const text = textOf(title);
    const isStated = documentTitle.startsWith(text) || text.startsWith(documentTitle);
    return isStated && !find(title, isLink) ? gather(parts) : main;
  }
  return main;
}

/** The few blocks before an element, the nearest first. They end at a menu, which stands between a site's name and a page. */
function blocksBefore(node: Node): Node[] {
  const blocks: Node[] = [];
  for (
    let from: Node | undefined = node, level = 0;
    from && level < MAX_HEADER_BLOCKS;
    from = from.parent, level++
  ) {
    for (let block = previousElement(from); block; block = previousElement(block)) {
      const isMenu = block.name === "nav" || (weigh(block).links > MAX_HEADER_LINKS && isMostlyLinks(block));
      if (
        blocks.length === MAX_HEADER_BLOCKS ||
        (isMenu && (blocks.length > 0 || !find(block, ({ name }) => name === "h1")))
      )
        return blocks;
      if (!block.is(METADATA)) blocks.push(block);
    }
  }
  return blocks;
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
