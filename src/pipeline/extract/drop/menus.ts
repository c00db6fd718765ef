/** Blocks that say what they are, by their tag, their name or their links: menus, footers and the like. */
import type { RuleName } from "../../model/explanation.ts";
import { areAlike, hasClass } from "../html/describe.ts";
import type { Document } from "../html/document.ts";
import { isLink, isMostlyLinks, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { HEADING } from "../html/tags.ts";
import {
  childElements,
  closest,
  find,
  findOutermost,
  hasWord,
  nextElement,
  previousElement,
} from "../html/walk.ts";
import { idHas } from "../themes/traits.ts";
import { leadsToPage, pathOfLink } from "./page-links.ts";
import { isListOfTurns, isMarkedPager } from "./pager.ts";
import { isSideCell } from "./side-cell.ts";

/** What is known of the page while its content is pruned. */
export interface PageSetting {
  document: Document;
  /** The page's path in the site. */
  file: string;
  /** The content is the whole body, so the site's header, sidebars and footer are still in it. */
  framed: boolean;
  /** It is a site's own page. What our readers draw has no theme to guess at. */
  hasTheme: boolean;
  /** What `parentsOfMarkedLinks` gives. */
  withMarkedLinks: Set<Node | undefined>;
}

/** The elements with a link that says what it is for. Few are, and no other can be a marked pager or a language bar. */
export function parentsOfMarkedLinks(document: Document): Set<Node | undefined> {
  const isMarked = (link: Node): boolean =>
    (link.attribute("rel") ?? link.attribute("accesskey")) !== undefined;
  return new Set(
    document
      .named("a")
      .filter(isMarked)
      .map(({ parent }) => parent),
  );
}

const MAX_TRAIL_CHARS = 300;
const LETTER = /\p{L}/u;

export function ruleForMenu(node: Node, page: PageSetting): RuleName | undefined {
  const { document, file, framed, withMarkedLinks } = page;
  const { name, traits } = node;
  // A menu whose end tag is missing holds the rest of the page.
  if (name === "nav") return !holdsContent(node) || isMostlyLinks(node) ? "menu" : undefined;
  if (name === "footer" || (traits.footer && isShort(node) && !holdsContent(node)))
    return endsAPart(node) || find(node, isFootnote) ? undefined : "frame";
  // A section's id is made from its heading, so it tells what the section is about and not what it is.
  const id = !node.id || name === "dt" || name === "section" || traits.section ? "" : node.id;
  const isFrame = traits.frame || idHas(id, "frame");
  if ((traits.note || idHas(id, "note")) && (!isFrame || isTitledBox(node))) return undefined;
  if ((traits.contents || idHas(id, "contents")) && leadsOnlyWithin(node, file)) return "contents";
  if (traits.breadcrumb && continuesHeading(node)) return undefined;
  if (traits.breadcrumb && isShort(node) && !holdsContent(node)) return "breadcrumb";
  const mayBeMenu = traits.menu || idHas(id, "menu") || (name === "aside" && !isRemark(node));
  if (mayBeMenu && isMostlyLinks(node) && !holdsContent(node)) return "menu";
  if (name === "ul" && isListOfTurns(node)) return "pager";
  if (withMarkedLinks.has(node) && isMarkedPager(node)) return "pager";
  if (withMarkedLinks.has(node) && isLanguageBar(node)) return "language-bar";
  if (!framed) return undefined;
  const isAround = name === "td" && isSideCell(node, document.body);
  return (isAround || ((name === "header" || isFrame) && !closest(node.parent, isArticle))) &&
    !holdsContent(node)
    ? "frame"
    : undefined;
}

/** Each link ends a line that starts with words, such as "Defined in". The links of a menu stand alone. */
function isRemark(aside: Node): boolean {
  const followsWords = ({ parent }: Node): boolean =>
    (parent?.name === "p" || parent?.name === "li") && LETTER.test(parent.first?.text ?? "");
  return !find(aside, (inner) => inner.is(HEADING) || (isLink(inner) && !followsWords(inner)));
}

/** A trail that a heading's words lead to, as in "in package", names the subject's place and not the page's. */
function continuesHeading(trail: Node): boolean {
  const ledTo = closest(
    trail,
    ({ traits, previous }) => traits.breadcrumb && LETTER.test(previous?.text ?? ""),
  );
  return closest(ledTo, (outer) => outer.is(HEADING)) !== undefined;
}

function isShort(node: Node): boolean {
  const { prose, linked } = weigh(node);
  return prose + linked <= MAX_TRAIL_CHARS;
}

/** Whether a footer belongs to a quote, a figure or one of several cards, and not to the page. */
function endsAPart(footer: Node): boolean {
  const { parent } = footer;
  if (!parent || /^(?:blockquote|figure)$/.test(parent.name)) return true;
  const isCard =
    (parent.name !== "div" || hasClass(parent)) &&
    (areAlike(parent, previousElement(parent)) || areAlike(parent, nextElement(parent)));
  return isCard && !isMostlyLinks(footer);
}

function isFootnote(node: Node): boolean {
  return node.traits.footnote || node.attribute("role") === "doc-endnotes";
}

/** In a book, a sidebar is a box with a title, and part of the text. */
function isTitledBox(node: Node): boolean {
  return childElements(node)
    .slice(0, 2)
    .some((child) => child.traits.title);
}

function isArticle(node: Node): boolean {
  return node.name === "article" || node.name === "section";
}

/** A wrapper may be named for the sidebar beside it, and a header may hold the title. */
function holdsContent(node: Node): boolean {
  const isContent = (inner: Node): boolean =>
    (inner.name === "h1" && !find(inner, isLink)) ||
    inner.name === "pre" ||
    inner.name === "article" ||
    isFootnote(inner);
  return isFootnote(node) || find(node, isContent) !== undefined;
}

function leadsOnlyWithin(node: Node, file: string): boolean {
  const isWithin = (link: Node): boolean => {
    const href = link.attribute("href") ?? "";
    if (href.startsWith("#")) return true;
    const path = href.includes("#") ? pathOfLink(href, file) : undefined;
    return path !== undefined && leadsToPage(path, file);
  };
  const links = findOutermost(node, isLink);
  return links.length > 0 && links.every(isWithin) && isMostlyLinks(node) && !holdsContent(node);
}

/** A line of links to the page's translations. */
function isLanguageBar(node: Node): boolean {
  for (let child = node.first; child; child = child.next) {
    if (child.name !== "a" || !child.attribute("hreflang") || !hasWord(child.attribute("rel"), "alternate"))
      continue;
    const { prose, links } = weigh(node);
    return prose <= 30 + 3 * links;
  }
  return false;
}
