import { hasLetterOrDigit } from "../../../core/text.ts";
import type { TitleSource } from "../../model/explanation.ts";
import { oneLine } from "../../plumbing/text.ts";
import { hasClass } from "../html/describe.ts";
import type { Document } from "../html/document.ts";
import { HAS_HEADING, HAS_LINK, HAS_TEXT, LABEL, PAGE_TITLE } from "../html/marks.ts";
import { isLink } from "../html/measure.ts";
import { element, type Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, HEADING } from "../html/tags.ts";
import {
  after,
  childElements,
  closest,
  find,
  findOutermost,
  following,
  isInside,
  nextElement,
  plainText,
  previousElement,
  textWithout,
} from "../html/walk.ts";
import { isGlyph } from "../markdown/phrasing.ts";

const SEPARATOR = / (?:[|·•»—–-]|::|--) /g;
const HOME = /^(?=.)(?:https?:\/\/[^/]+)?[./]*(?:index\.html?)?$/;
const NUMBERING = /^(?:Appendix |Chapter |Part |Section )?[\dA-Z][\d.]*:? (?:[-–—] )?/;
/** A title is among the first few candidates of its kind, if it is there at all. */
const FIRST_FEW = 4;
/** The most text that a site's masthead is taken to have. */
const MAX_MASTHEAD = 200;

/** What a page's head calls it and its site. */
interface HeadNames {
  documentTitle: string;
  siteName?: string;
  /** A heading that is no title, as most pages open with it. */
  falseTitle?: string;
}

export interface PageTitle {
  text: string;
  by: TitleSource;
  /** The element that shows it. */
  node?: Node;
}

/** Finds the page's title. If it is in the pruned content, its element is left with only its ids. */
export function takeTitle(root: Node, document: Document, names: HeadNames): PageTitle {
  const { log } = document;
  const boxed = boxedTitle(root, document);
  if (boxed?.text) return boxed;
  const heading = titleElement(root, names);
  if (heading) moveBlockUnder(heading, names);
  const stated = withoutSiteName(names);
  const title = heading && headingText(heading);
  if (!heading || title === undefined || (title === names.falseTitle && stated))
    return outsideTitle(document, names) ?? { text: stated, by: "head" };
  const isDoubtful = !names.documentTitle.includes(title) && (heading.name !== "h1" || !opens(root, heading));
  const outside = isDoubtful ? outsideTitle(document, names) : undefined;
  if (outside) return outside;
  if (headsSectionOnly(heading, title, document, names))
    return { text: names.documentTitle, by: "outside", node: document.named("h1")[0] };
  // A heading right above the title, such as "Method", starts no section.
  const above = previousElement(heading);
  const kicker = above && isLink(above) ? childElements(above)[0] : above;
  if (kicker?.is(HEADING) && (kicker.name === "h1" ? heading.name !== "h1" : kicker.name >= heading.name))
    kicker.marks &= ~HAS_HEADING;
  markAsTitle(heading, log);
  // A theme may show the title above a text that starts with it too.
  const [again] = headingsIn(root);
  if (again?.name === "h1" && headingText(again) === title) markAsTitle(again, log);
  if (root === document.body) dropMasthead(root, heading, log);
  // A style sheet may draw the dots between the parts of a name.
  const text = !title.includes(" ") && withoutDots(stated) === withoutDots(title) ? stated : title;
  return { text, by: "content", node: heading };
}

/** In what we drew, the first heading is the title if `<title>` says the same or nothing, or if it is the only `<h1>`. */
export function takeDrawnTitle({ body, log }: Document, stated: string): PageTitle {
  const headings = headingsIn(body);
  const [first] = headings;
  if (!first) return { text: stated, by: "head" };
  const text = headingText(first);
  const isTitle =
    text === stated ||
    (first.name === "h1" && (!stated || headings.every((node) => node === first || node.name !== "h1")));
  if (!isTitle) return { text: stated, by: "head" };
  markAsTitle(first, log);
  return { text, by: "content", node: first };
}

function markAsTitle(heading: Node, log: RuleLog): void {
  log.rewrite(heading, "title");
  for (let node = heading.first; node; node = following(node, heading)) node.text = "";
  heading.marks = PAGE_TITLE;
}

function headingsIn(parent: Node, headings: Node[] = []): Node[] {
  for (let node = parent.first; node; node = node.next) {
    if (!(node.marks & HAS_HEADING)) continue;
    if (node.is(HEADING)) headings.push(node);
    else headingsIn(node, headings);
  }
  return headings;
}

/** Whether an `<h1>` only opens a section, as the page shows its `<title>` as a title above the content. */
function headsSectionOnly(heading: Node, text: string, document: Document, names: HeadNames): boolean {
  const { documentTitle, siteName } = names;
  const { parent } = heading;
  if (documentTitle.includes(text) || documentTitle === siteName || !parent?.id) return false;
  if (parent.name !== "section" && !parent.traits.section) return false;
  const [first] = document.named("h1");
  return first?.traits.title === true && !find(first, isLink) && plainText(first) === documentTitle;
}

function withoutDots(name: string): string {
  return name.replace(/[.:]/g, "");
}

function titleElement(root: Node, names: HeadNames): Node | undefined {
  const headings = headingsIn(root);
  const tops = headings.filter((node) => node.name === "h1");
  if (tops[0] && opensFrontPage(tops[0], root, names)) return tops[0];
  const top = tops.slice(0, FIRST_FEW).find((node) => !namesTheSite(node, names));
  const stated = [names.documentTitle, withoutSiteName(names)];
  const isStated = (node: Node): boolean => stated.includes(headingText(node));
  const shown = top && !names.documentTitle.includes(headingText(top)) && statedAbove(root, top, stated);
  if (shown && !namesTheSite(shown, names)) return shown;
  // A banner may name the site, with the page's title right under it.
  const under = top && !names.documentTitle.includes(headingText(top)) ? nextElement(top) : undefined;
  if (under?.name === "h2" && !nextElement(under) && isStated(under) && !namesTheSite(under, names))
    return under;
  // An only <h1> that is a part of <title> may yet be the site's name, with the page's title under it.
  if (top && (isStated(top) || (tops.length === 1 && !names.documentTitle.includes(headingText(top)))))
    return top;

  const named = headings.slice(0, FIRST_FEW).find((node) => isStated(node) && !namesTheSite(node, names));
  if (named) return named;
  const styled = find(root, isStyledAsTitle);
  if (styled && isStated(styled)) return styled;
  const first = top ?? headings.find((node) => node.name !== "h1");
  if (!first) return tops[0];
  // "Class Parser" may stand under the name of its package, on a page that is called "Parser".
  if (!top && first.traits.title && sharesName(headingText(first), names.documentTitle)) return first;
  const fitsHead =
    !names.documentTitle ||
    names.documentTitle === names.siteName ||
    names.documentTitle.includes(headingText(first).replace(NUMBERING, ""));
  if (top) return fitsHead || opens(root, top) ? top : undefined;
  const outranksOthers = headings.every(
    (node) => node === first || node.name > first.name || node.name === "h1",
  );
  return (fitsHead || (outranksOthers && headings.length > 1)) && opens(root, first, tops[0])
    ? first
    : tops[0];
}

/** Whether `<title>` starts with a heading's last word, less any type parameters. */
function sharesName(heading: string, documentTitle: string): boolean {
  const [shown = ""] = heading.split("<", 1);
  return shown.split(" ").at(-1) === documentTitle.split(" ", 1)[0];
}

/** On a page that has no other name, the site's name is the title if the page's own text follows it. */
function opensFrontPage(top: Node, root: Node, names: HeadNames): boolean {
  const { siteName } = names;
  if (root.name === "body" || withoutSiteName(names) !== siteName || headingText(top) !== siteName)
    return false;
  let node = after(top, root);
  while (node && !node.is(HEADING) && !node.text.trim()) node = following(node, root);
  return node !== undefined && !node.is(HEADING) && !closest(node, isLink) && !find(top, isLink);
}

/** A paragraph with just the text of `<title>`, where that comes before the first `<h1>`. */
function statedAbove(root: Node, top: Node, stated: string[]): Node | undefined {
  const isStated = (node: Node): boolean =>
    ((node.name === "p" && hasClass(node)) || isStyledAsTitle(node)) &&
    !find(node, isLink) &&
    stated.includes(plainText(node));
  const first = find(root, (node) => node === top || isStated(node));
  return first === top ? undefined : first;
}

function isStyledAsTitle(node: Node): boolean {
  return node.is(BLOCK) && node.traits.title && !(node.marks & HAS_HEADING);
}

/** Whether no text comes before `heading`, but for the site's name. */
function opens(root: Node, heading: Node, siteHeading?: Node): boolean {
  for (let node = root.first; node && node !== heading; node = following(node, root)) {
    if (node.text.trim()) return closest(node, (outer) => outer === siteHeading) !== undefined;
  }
  return true;
}

function leadsHome(node: Node | undefined): boolean {
  return node?.name === "a" && HOME.test(node.attribute("href") ?? "");
}

function namesTheSite(heading: Node, { siteName }: HeadNames): boolean {
  const link = find(heading, isLink) ?? closest(heading, isLink);
  return (
    (link && leadsHome(link) && plainText(link) === plainText(heading)) || headingText(heading) === siteName
  );
}

/** The title in the box that a generator keeps for it, outside the content. */
function boxedTitle(root: Node, document: Document): PageTitle | undefined {
  const box = document.named("div").find((node) => node.traits.titleBox);
  const title = box && find(box, isStyledAsTitle);
  if (!title) return undefined;
  // What follows the first text is a badge, or the group that the page is in.
  const text = oneLine(title.first?.text ?? "");
  if (text && !isInside(title, root)) openWithBadges(root, title);
  return { text: text || plainText(title), by: "outside", node: title };
}

/** A badge beside the title, such as "abstract", is a fact about the subject, so it becomes the text's first line. */
function openWithBadges(root: Node, title: Node): void {
  const badges = findOutermost(title, ({ traits }) => traits.badge).map(plainText);
  if (badges.length > 0) root.insert(element("p", badges.join(", ")), root.first).marks = LABEL | HAS_TEXT;
}

/** A block that follows the words of a title, such as the name of a package, is a line under the title. */
function moveBlockUnder(heading: Node, { documentTitle }: HeadNames): void {
  const block = childElements(heading).at(-1);
  const hasOwnWords = hasLetterOrDigit(heading.first?.text ?? "");
  if (!hasOwnWords || !block?.is(BLOCK) || !(block.marks & HAS_LINK) || block.next?.text.trim()) return;
  if (documentTitle.includes(plainText(heading))) return;
  block.remove();
  heading.parent?.insert(block, heading.next);
}

/** A theme may put the title above the main content. It is trusted if `<title>` starts or ends with it. */
function outsideTitle({ elements }: Document, names: HeadNames): PageTitle | undefined {
  const { documentTitle } = names;
  if (documentTitle === names.siteName) return undefined;
  return elements
    .filter((node) => node.name === "h1" || isStyledAsTitle(node))
    .slice(0, FIRST_FEW)
    .filter((node) => !namesTheSite(node, names))
    .map((node): PageTitle => {
      const text = node.name === "h1" ? headingText(node) : oneLine(node.first?.text ?? "");
      return { text, by: "outside", node };
    })
    .filter(({ text }) => text !== names.falseTitle)
    .find(({ text }) => text && (documentTitle.startsWith(text) || documentTitle.endsWith(`: ${text}`)));
}

/** Drops what stands above the title, if that is a few words around a link to the home page. */
function dropMasthead(root: Node, title: Node, log: RuleLog): void {
  let length = 0;
  let hasHomeLink = false;
  for (let node = root.first; node && node !== title; node = following(node, root)) {
    length += node.text.trim().length;
    hasHomeLink ||= leadsHome(node);
  }
  if (!hasHomeLink || length > MAX_MASTHEAD) return;
  for (let node: Node | undefined = title; node && node !== root; node = node.parent) {
    while (node.previous) log.drop(node.previous, "masthead");
  }
}

function headingText(heading: Node): string {
  const links = findOutermost(heading, isLink);
  const signs = links.filter(isGlyph);
  return textWithout(heading, [...signs, ...links.filter(isIcon)]) || textWithout(heading, signs);
}

/** A link whose only words, such as "View source", are for screen readers. */
function isIcon(link: Node): boolean {
  return find(link, ({ traits }) => traits.unseen) !== undefined;
}

/** The `<title>` less the site's name: the stated one at either end, else what follows the last separator. */
function withoutSiteName({ documentTitle: title, siteName }: HeadNames): string {
  if (siteName && title.startsWith(`${siteName}: `)) return title.slice(siteName.length + 2);
  if (siteName && title.endsWith(`: ${siteName}`)) return title.slice(0, -siteName.length - 2);
  if (siteName && title.endsWith(` (${siteName})`)) return title.slice(0, -siteName.length - 3);
  const separators = [...title.matchAll(SEPARATOR)];
  for (const { index, 0: separator } of siteName ? separators.slice(0, FIRST_FEW) : []) {
    const [before, rest] = [title.slice(0, index), title.slice(index + separator.length)];
    if (rest === siteName) return before;
    if (before === siteName) return rest;
  }
  return title.slice(0, separators.at(-1)?.index);
}
