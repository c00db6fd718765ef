import { dayOf, parseDate } from "../../model/dates.ts";
import type { Document } from "../html/document.ts";
import { isLink } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { HEADING } from "../html/tags.ts";
import { after, closest, find, following, plainText } from "../html/walk.ts";
import { isOwnPart } from "./own-parts.ts";

/** A date that a reader of the page sees. */
export interface ShownDate {
  /** From the markup if it has one, else from the text. */
  date: string;
  /** As the text has it, which is the author's day. */
  day: string;
  /** Whether it is marked as the day of publishing, or of a later change. */
  marked?: "published" | "updated";
  /** It stands beside a link in a list, and so dates the page that is linked. */
  isListed: boolean;
  /** It is a `<time>` with text, close to the title. */
  isTimedByline: boolean;
}

/** How far from the title a byline is looked for. */
const NODES_BEFORE = 40;
const NODES_AFTER = 100;
const PROSE_AFTER = 400;
const MAX_BYLINE_CHARS = 100;
const MAX_LABEL_CHARS = 30;
const MAX_TIMES = 50;

const YEAR = /(?:19|20)\d\d/;
const PUBLISHED = /publish|pubdate|created/i;
const UPDATED =
  /updat|modif|lastmod|edited|revis|reviewed|aktualis|ändert|änderung|bearbeitet|à jour|a[c]?tualiz|aggiorn|bijgewerkt|обновл|измен|更新|修改|编辑|編輯|수정|업데이트/i;

/** The dates around a page's title and in its `<time>` elements, without those of sidebars and other articles. */
export function shownDates(document: Document, title: Node): ShownDate[] {
  const bylines = textsAround(title, document.body).map(
    (text) => closest(text, (node) => node.name === "time") ?? text,
  );
  const places = new Set([...bylines, ...document.named("time").slice(0, MAX_TIMES)]);
  return [...places].flatMap((node) => {
    const date = isOwnPart(node, title) && dateAt(node, document.body);
    return date ? { ...date, isTimedByline: node.name === "time" && bylines.includes(node) } : [];
  });
}

/** The short texts with a year in them: those after the title, and then those before it. */
function textsAround(title: Node, body: Node): Node[] {
  const nodes: Node[] = [];
  let prose = 0;
  let node = title.is(HEADING) ? after(title, body) : title;
  for (let count = 0; node && count < NODES_AFTER && prose < PROSE_AFTER; count++) {
    nodes.push(node);
    if (node.text.length > MAX_LABEL_CHARS) prose += node.text.trim().length;
    node = /^(?:svg|script|style|pre|code|nav|table)$/.test(node.name)
      ? after(node, body)
      : following(node, body);
  }
  node = title;
  for (let count = 0; node && count < NODES_BEFORE; count++) {
    node = preceding(node, body);
    if (node) nodes.push(node);
  }
  return nodes.filter(({ text }) => YEAR.test(text) && isByline(text.trim()));
}

/** A sentence that mentions a day does not date its page. */
function isByline(text: string): boolean {
  return text.length <= MAX_BYLINE_CHARS && !(text.length > 2 * MAX_LABEL_CHARS && /[.。]$/.test(text));
}

function preceding(node: Node, body: Node): Node | undefined {
  let previous = node.previous;
  if (!previous) return node.parent === body ? undefined : node.parent;
  while (previous.last && previous.name !== "svg") previous = previous.last;
  return previous;
}

function dateAt(node: Node, body: Node): Omit<ShownDate, "isTimedByline"> | undefined {
  const text = plainText(node);
  const shown = parseDate(text);
  const stated = [node, node.parent].map((each) => each?.attribute("datetime") ?? each?.attribute("title"));
  const date = stated.map(parseDate).find(Boolean) ?? shown;
  return date
    ? { date, day: dayOf(shown ?? date), marked: markOf(node, text, body), isListed: isListed(node) }
    : undefined;
}

function isListed(date: Node): boolean {
  const item = closest(date, ({ name }) => name === "li" || name === "tr");
  const link = item && find(item, isLink);
  return link !== undefined && !link.attribute("rel") && plainText(link) !== plainText(date);
}

/** What the nearest class or attribute says of a date, else the words that lead up to it. */
function markOf(node: Node, text: string, body: Node): ShownDate["marked"] {
  const holders = [node, node.parent, node.parent?.parent].filter((each) => each !== undefined);
  for (const holder of holders) {
    if (/^(?:article|main|body)$/.test(holder.name)) break;
    const names = `${holder.attribute("itemprop") ?? ""} ${holder.attribute("title") ?? ""}`;
    if (holder.traits.published || PUBLISHED.test(names)) return "published";
    if (holder.traits.updated || UPDATED.test(names)) return "updated";
  }
  const lead = text.slice(0, text.search(YEAR) + 1);
  return UPDATED.test(lead) || UPDATED.test(labelBefore(node, body)) ? "updated" : undefined;
}

function labelBefore(node: Node, body: Node): string {
  let label = preceding(node, body);
  for (let count = 0; label && !/\p{L}/u.test(label.text) && count < NODES_BEFORE; count++)
    label = preceding(label, body);
  const text = label?.text.trim() ?? "";
  const isName = closest(label, (outer) => outer.is(HEADING) || outer.name === "a");
  return text.length > MAX_LABEL_CHARS || isName ? "" : text;
}
