import type { Node } from "../html/node.ts";
import type { Document } from "../html/parse.ts";
import { HEADING } from "../html/tags.ts";
import { after, closest, find, findOutermost, following, plainText, rawText } from "../html/walk.ts";
import { HAS_HEADING } from "../markdown/marks.ts";
import { isLink } from "./measure.ts";

const SEPARATOR = / (?:[|·•»—–-]|::) /g;
const PERMALINK_TEXT = /^(?:[\s¶§#\u200b\ue000-\uf8ff]|🔗)*$/u;

/** What a page's head calls it and its site. */
interface Names {
  documentTitle: string;
  siteName?: string;
}

/** Finds the page's title. If it is a heading of the pruned content, that heading is left with only its ids. */
export function takeTitle(root: Node, document: Document, names: Names): string {
  const headings = findOutermost(root, (node) => node.is(HEADING) && (node.marks & HAS_HEADING) !== 0);
  const heading = titleHeading(root, headings, names);
  if (!heading) return outsideHeading(document, names) ?? withoutSiteName(names);
  const title = headingText(heading);
  for (let node = heading.first; node; node = following(node, heading)) {
    node.text = "";
    if (node.name === "img") node.attributes = undefined;
  }
  heading.marks = 0;
  return title;
}

function titleHeading(root: Node, headings: Node[], names: Names): Node | undefined {
  const tops = headings.filter((node) => node.name === "h1");
  const top = tops.slice(0, 3).find((node) => !namesTheSite(node, names));
  const first = headings.find((node) => node.name !== "h1" || node === top);
  if (!first) return tops[0];
  const text = headingText(first);
  const isNamed = names.documentTitle === text || withoutSiteName(names) === text;
  if (isNamed || top) return isNamed ? first : top;
  if (tops.length > 0) return tops[0];
  const outranksOthers = headings.every((node) => node === first || node.name > first.name);
  const fitsHead = !names.documentTitle || names.documentTitle.includes(text);
  return opens(root, first) && (fitsHead || (outranksOthers && headings.length > 1)) ? first : undefined;
}

/** Whether no text comes before `heading`. */
function opens(root: Node, heading: Node): boolean {
  for (let node = root.first; node && node !== heading; node = following(node, root)) {
    if (node.text.trim()) return false;
  }
  return true;
}

function namesTheSite(heading: Node, { siteName }: Names): boolean {
  const href = (find(heading, isLink) ?? closest(heading, isLink))?.attribute("href");
  if (href && /^(?:https?:\/\/[^/]+)?[./]*(?:index\.html?)?$/.test(href)) return true;
  return siteName !== undefined && headingText(heading) === siteName;
}

/** A theme may put the title above the main content. It is trusted if `<title>` starts with it. */
function outsideHeading({ elements }: Document, names: Names): string | undefined {
  return elements
    .filter((node) => node.name === "h1")
    .slice(0, 3)
    .filter((node) => !namesTheSite(node, names))
    .map(headingText)
    .find((text) => text && names.documentTitle.startsWith(text));
}

function headingText(heading: Node): string {
  for (let node = heading.first; node; ) {
    const isPermalink = isLink(node) && PERMALINK_TEXT.test(rawText(node));
    const next = isPermalink ? after(node, heading) : following(node, heading);
    if (isPermalink) node.first = node.last = undefined;
    node = next;
  }
  return plainText(heading);
}

/** The `<title>` less the site's name: the stated one at either end, else what follows the last separator. */
function withoutSiteName({ documentTitle: title, siteName }: Names): string {
  const separators = [...title.matchAll(SEPARATOR)];
  for (const { index, 0: separator } of siteName ? separators.slice(0, 10) : []) {
    const [before, rest] = [title.slice(0, index), title.slice(index + separator.length)];
    if (rest === siteName) return before;
    if (before === siteName) return rest;
  }
  return title.slice(0, separators.at(-1)?.index);
}
