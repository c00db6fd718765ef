import { hasLetterOrDigit } from "../../../core/text.ts";
import type { Document } from "../html/document.ts";
import { isHidden } from "../html/hidden.ts";
import { isLink, isMostlyLinks, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  childElements,
  closest,
  find,
  findOutermost,
  hasWord,
  nextElement,
  plainText,
  previousElement,
  rawText,
} from "../html/walk.ts";
import { numbersNextBlock } from "../normalise/code-blocks.ts";
import { namesItsHolder } from "../normalise/stand-ins.ts";
import {
  BOX,
  CHROME,
  CODE_LABEL,
  CONTENTS,
  FORMULA,
  FRAME,
  MENU,
  PANEL,
  traitsOf,
  UNSEEN,
} from "../themes/traits.ts";
import { canBeOpened, headsPanel } from "./openable.ts";
import { isSideCell } from "./side-cell.ts";

const NEVER_CONTENT = new Set(
  "style template noscript noembed noframes link meta title base select datalist search svg canvas map rp".split(
    " ",
  ),
);
const CHROME_ROLES = /^(?:navigation|search|banner|contentinfo|menu|menubar|toolbar|doc-toc|doc-pagelist)$/;
const TO_THE_TOP = /^\W*(?:(?:back|go|return) to (?:the )?)?top(?: of (?:the )?page)?\W*$/i;
const TURN =
  /^\W*(?:(next|prev(?:ious)?)(?: (?:page|chapter|section))?|up|home|index|(?:table of )?contents)\W*$/i;
const MAX_TURNS = 5;

/** What is known of the page while its content is pruned. */
export interface Pruning {
  document: Document;
  /** The page's file name, by which it may link to itself. */
  fileName: string;
  /** The content is the whole body, so the site's header, sidebars and footer are still in it. */
  framed: boolean;
  /** It is a site's own page. What our readers draw has no theme to guess at. */
  hasTheme: boolean;
}

/** Whether an element inside the content is no part of what the page says. `traits` are those of its class. */
export function isChrome(node: Node, traits: number, pruning: Pruning): boolean {
  const { name } = node;
  if (!pruning.hasTheme) return isNeverShown(node, traits, pruning);
  if (traits & CHROME && !isPermalink(node)) return true;
  if ((node.attributes || name === "dialog") && (staysHidden(node, traits, pruning) || hasChromeRole(node)))
    return true;
  if (traits & UNSEEN && !namesItsHolder(node)) return true;
  if (traits & CODE_LABEL && isBesideCode(node)) return true;
  if (name === "span" || name === "code") return false;
  if (name === "a") return isControlLink(node);
  if (holdsNoText(node)) return true;
  if (name === "button") return isControl(node);
  // A menu whose end tag is missing holds the rest of the page.
  if (name === "nav") return !holdsContent(node) || isMostlyLinks(node);
  if (name === "pre") return numbersNextBlock(node);
  if (name === "footer") return !endsAPart(node) && !find(node, isFootnote);
  return node.is(BLOCK) && !node.is(HEADING) && isNavigation(node, traits, pruning);
}

function isNeverShown(node: Node, traits: number, pruning: Pruning): boolean {
  return holdsNoText(node) || (node.attributes !== undefined && staysHidden(node, traits, pruning));
}

/** Scripts, fields and the like. A formula in a script and the box of a task do say something. */
function holdsNoText(node: Node): boolean {
  const { name } = node;
  if (name === "script") return !node.attribute("type")?.startsWith("math/tex");
  if (name === "input")
    return node.attribute("type") !== "checkbox" || !/^(?:li|p)$/.test(node.parent?.name ?? "");
  return NEVER_CONTENT.has(name);
}

/** A permalink stays, without its text, as it tells which of a heading's ids is meant to be linked. */
function isPermalink(node: Node): boolean {
  if (!isLink(node) || !/headerlink|hash-link/.test(node.className)) return false;
  if (node.previous || node.next) node.first = node.last = undefined;
  return true;
}

function staysHidden(node: Node, traits: number, { document }: Pruning): boolean {
  const role = node.attribute("role");
  if (!isHidden(node) && role !== "dialog" && role !== "tooltip") return false;
  if (traits & (PANEL | FORMULA) || role === "tabpanel" || node.first?.name === "math") return false;
  return !canBeOpened(node, document);
}

/** A link back to the top on a line of its own, or one in a heading that only a script follows, such as "collapse". */
function isControlLink(link: Node): boolean {
  const { parent, previous, next } = link;
  if (!parent || previous?.previous || next?.next) return false;
  const href = link.attribute("href");
  if (!href?.startsWith("#")) return false;
  if (href === "#" && parent.name === "small")
    return parent.parent?.is(HEADING) === true && parent.previous !== undefined;
  if (!/^(?:div|p)$/.test(parent.name) || rawText(parent).trim() !== rawText(link).trim()) return false;
  return TO_THE_TOP.test(plainText(link) || (link.first?.attribute("alt") ?? ""));
}

/** A button is a control, unless it is the text of a heading or a link, or is named in a sentence. */
function isControl(button: Node): boolean {
  const { parent, previous, next } = button;
  const followsText = Boolean(previous?.text.trim());
  if (followsText && (parent?.name === "p" || next?.text.trim())) return false;
  const opensParent = !followsText && !previous?.previous && !previous?.first;
  if (parent && opensParent && (parent.is(HEADING) || parent.name === "dt" || isLink(parent))) return false;
  return !headsPanel(button);
}

/** Whether a footer belongs to a quote, a figure or one of several cards, and not to the page. */
function endsAPart(footer: Node): boolean {
  const { parent } = footer;
  if (!parent || /^(?:blockquote|figure)$/.test(parent.name)) return true;
  const isAlike = (other: Node | undefined): boolean =>
    other?.name === parent.name &&
    other.className === parent.className &&
    (parent.name !== "div" || parent.className !== "");
  return (isAlike(previousElement(parent)) || isAlike(nextElement(parent))) && !isMostlyLinks(footer);
}

function hasChromeRole(node: Node): boolean {
  const role = node.attribute("role");
  if (!role) return false;
  if (role === "doc-backlink") return !hasLetterOrDigit(rawText(node));
  return CHROME_ROLES.test(role) && !(role === "banner" && node.parent?.name === "article");
}

function isBesideCode(node: Node): boolean {
  return !node.is(BLOCK) && nextElement(node)?.name === "pre" && node.parent?.name === "div";
}

function isFootnote(node: Node): boolean {
  return /footnote/.test(node.className) || node.attribute("role") === "doc-endnotes";
}

function isNavigation(node: Node, classTraits: number, { document, fileName, framed }: Pruning): boolean {
  // A section's id is made from its heading, so it tells what the section is about and not what it is.
  const idTraits = node.id && isWrapper(node) ? traitsOf(node.id) : 0;
  const traits = classTraits | idTraits;
  if (traits & BOX && (!(traits & FRAME) || isTitledBox(node))) return false;
  if (traits & CONTENTS && leadsOnlyWithin(node, fileName)) return true;
  if ((traits & MENU || node.name === "aside") && isMostlyLinks(node) && !holdsContent(node)) return true;
  if (isPager(node) || isListOfTurns(node) || isLanguageBar(node)) return true;
  if (!framed) return false;
  if (node.name === "td" && isSideCell(node, document.body) && !holdsContent(node)) return true;
  const isFrame = node.name === "header" || traits & FRAME;
  return Boolean(isFrame) && !closest(node, isArticle) && !holdsContent(node);
}

/** In a book, a sidebar is a box with a title, and part of the text. */
function isTitledBox(node: Node): boolean {
  return childElements(node)
    .slice(0, 2)
    .some((child) => /^(?:titlepage|title|sidebar-title)$/.test(child.className));
}

function isWrapper(node: Node): boolean {
  return node.name !== "dt" && node.name !== "section" && !/\bsect|chapter/.test(node.className);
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

function leadsOnlyWithin(node: Node, fileName: string): boolean {
  const isWithin = (link: Node): boolean => {
    const href = link.attribute("href") ?? "";
    return href.startsWith("#") || href.startsWith(`${fileName}#`);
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

/** A list of links that say only "Previous", "Contents", "Next" and the like. */
function isListOfTurns(list: Node): boolean {
  if (list.name !== "ul") return false;
  const items = childElements(list);
  if (items.length < 2 || items.length > MAX_TURNS) return false;
  const isOneLink = (item: Node): boolean => {
    const [link, other] = childElements(item);
    return (
      link !== undefined && !other && isLink(link) && link.first === link.last && link.first?.name !== "code"
    );
  };
  if (!items.every(isOneLink)) return false;
  const turns = items.map((item) => TURN.exec(plainText(item)));
  // Members of an iterator have such names too, but in small letters.
  return (
    turns.every((turn) => turn && /[A-Z]/.test(turn[0])) &&
    turns.some((turn) => turn?.[1] && turn[0].includes(" "))
  );
}

/** A block of links to the next and the previous page, with no more than a word or two for each. */
function isPager(node: Node): boolean {
  for (let child = node.first; child; child = child.next) {
    if (child.name !== "a" || !child.attributes) continue;
    const rel = child.attribute("rel");
    if (hasWord(rel, "next") || hasWord(rel, "prev") || /^[np]$/i.test(child.attribute("accesskey") ?? "")) {
      const { prose, links } = weigh(node);
      return prose <= 15 * links;
    }
  }
  return false;
}
