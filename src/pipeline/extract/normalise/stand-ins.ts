/** Some elements show a visitor words that are not their text. Those words are put into the tree. */
import { hasLetterOrDigit } from "../../../core/text.ts";
import { oneLine } from "../../plumbing/text.ts";
import { findIgnored } from "../find/ignored.ts";
import type { Document } from "../html/document.ts";
import { HAS_IMAGE, HAS_TEXT, LABEL } from "../html/marks.ts";
import { isLink } from "../html/measure.ts";
import { element, Node, TEXT } from "../html/node.ts";
import { parseHtml } from "../html/parse.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { BLOCK, CUSTOM, HEADING, knownTag, SPAN } from "../html/tags.ts";
import {
  closest,
  find,
  findOutermost,
  nextElement,
  plainText,
  previousElement,
  rawText,
} from "../html/walk.ts";
import { DECORATION } from "../themes/phrases.ts";

const ICON_GLYPHS = /^[\s\u200b\ue000-\uf8ff]*$/;

/** Turns an element that would be dropped into a `<span>`, if it shows something. */
export function reveal(node: Node, log: RuleLog): void {
  const { name } = node;
  if (name === "svg") replace(node, drawnText(node), log);
  else if (name === "select") replace(node, choicesOf(node), log);
  else if (name === "input") replace(node, valueToCopy(node), log);
  else if (name === "noscript") replace(node, realImage(node), log);
  else if (name === "template" && node.attribute("shadowrootmode") !== undefined) node.tag = SPAN;
  else if (name === "template") showSlot(node);
  else if (name === "iframe") showInlineFrame(node, log);
  else if (name === "amp-img") node.tag = knownTag("img");
  else if (node.attributes && node.is(CUSTOM)) showLabel(node);
}

/** A footnote or a gloss whose text is in an attribute, for a popover to show. It goes in brackets after its mark. */
export function showPopovers({ annotated, log }: Document): void {
  for (const mark of annotated) {
    if ((mark.attribute("data-bs-toggle") ?? mark.attribute("data-toggle")) !== "popover") continue;
    const { body } = parseAttribute(
      mark.attribute("data-bs-content") ?? mark.attribute("data-content") ?? "",
    );
    if (!plainText(body) || mark.name === "button") continue;
    log.rewrite(mark, "stand-in");
    const note = element("span", " (");
    for (const paragraph of findOutermost(body, ({ name }) => name === "p")) {
      paragraph.tag = SPAN;
      if (nextElement(paragraph)) paragraph.insert(new Node(TEXT, " "));
    }
    while (body.last && !plainText(body.last)) body.last.remove();
    note.adopt(body).insert(new Node(TEXT, ")"));
    mark.parent?.insert(note, mark.next);
  }
}

/** Markup that stands in an attribute. The owner's marks count there too. */
function parseAttribute(source: string): Document {
  const document = parseHtml(source);
  for (const node of findIgnored(document, undefined)) node.remove();
  return document;
}

/** A frame whose page is in its `srcdoc` becomes that page's text. No address leads to the ids in there. */
function showInlineFrame(frame: Node, log: RuleLog): void {
  const source = frame.attribute("srcdoc");
  log.empty(frame, "no-text");
  if (!source) return;
  frame.tag = knownTag("div");
  frame.adopt(parseAttribute(source).body);
}

/** Vue draws a `<template #title>` in the place that the component around it keeps for that. */
function showSlot(template: Node): void {
  const slot = template.attributes?.find((name, at) => at % 2 === 0 && /^(?:#|v-slot)/.test(name));
  if (!slot || !template.parent?.is(CUSTOM)) return;
  template.tag = knownTag("div");
  if (/title|label|head|summary/.test(slot)) template.marks |= LABEL;
}

/** A custom element, such as a panel that folds, may draw its title from an attribute. */
function showLabel(node: Node): void {
  const text =
    node.first && oneLine(node.attribute("summary") ?? node.attribute("heading") ?? labelOfPart(node) ?? "");
  if (text) node.insert(element("p", text), node.first).marks = LABEL;
}

function labelOfPart(node: Node): string | undefined {
  const { tabs, note, panel } = node.traits;
  const label = tabs || note || panel ? (node.attribute("label") ?? node.attribute("title")) : undefined;
  return node.attribute("role") === "tabpanel" ? undefined : label;
}

function valueToCopy(input: Node): Node | undefined {
  const isShown =
    input.attribute("readonly") !== undefined && /^(?:text|url|)$/.test(input.attribute("type") ?? "");
  const value = isShown && oneLine(input.attribute("value") ?? "");
  return value ? element("code", value) : undefined;
}

/** The picture that a script would load. If a placeholder stands before it, that gets its address instead. */
function realImage(noscript: Node): Node | undefined {
  const isImage = ({ name }: Node): boolean => name === "img";
  const image = find(noscript, isImage);
  if (!image?.attribute("alt") || rawText(noscript).trim()) return undefined;
  const before = previousElement(noscript);
  const placeholder = before?.name === "picture" ? find(before, isImage) : before;
  if (!placeholder || !isImage(placeholder)) return image;
  placeholder.attributes = [...(placeholder.attributes ?? []), "data-src", image.attribute("src") ?? ""];
  return undefined;
}

function replace(node: Node, shown: Node | string | undefined, log: RuleLog): void {
  if (!shown) return;
  log.rewrite(node, "stand-in");
  node.tag = SPAN;
  node.first = node.last = undefined;
  node.insert(typeof shown === "string" ? new Node(TEXT, ` ${shown} `) : shown);
}

/** A drawing's name, and the words in it. */
function drawnText(svg: Node): string | undefined {
  if (svg.attribute("aria-hidden") === "true" || !svg.first) return iconName(svg);
  const title = find(svg, ({ name, parent }) => name === "title" && parent === svg);
  const labels = findOutermost(svg, ({ name }) => name === "text" || name === "foreignobject").map((label) =>
    label.name === "text" ? oneLine(textsOf(label).join(" ")) : plainText(label),
  );
  const name = iconName(svg, title && plainText(title));
  const words = labels.filter(Boolean).join(" · ");
  return name && words ? `${name}: ${words}` : name || words;
}

function textsOf(parent: Node): string[] {
  const texts: string[] = [];
  for (let child = parent.first; child; child = child.next) texts.push(rawText(child));
  return texts;
}

/** A list of addresses is a menu, and one in a form is a question. */
function choicesOf(select: Node): string | undefined {
  const options = findOutermost(select, ({ name }) => name === "option");
  const isMenu =
    select.attribute("onchange") !== undefined ||
    options.some((option) => option.attribute("value")?.includes("/"));
  return options.length < 2 || isMenu || closest(select, ({ name }) => name === "form")
    ? undefined
    : options.map(plainText).filter(Boolean).join(" / ");
}

/** Gives a pruned element that shows only an icon its accessible name as text. */
export function nameIcon(node: Node, log: RuleLog): void {
  if (node.marks & HAS_IMAGE || node.name === "iframe" || node.name === "video" || node.name === "audio")
    return;
  const isPicture = node.attribute("role") === "img";
  if (node.is(BLOCK) && !isPicture && node.name !== "td") return;
  const isBlank =
    !(node.marks & HAS_TEXT) || (node.first === node.last && ICON_GLYPHS.test(node.first?.text || "a"));
  if (!isBlank && !(isPicture && !hasLetterOrDigit(rawText(node)))) return;
  const name = iconName(node);
  if (!name) return;
  log.rewrite(node, "stand-in");
  if (isBlank && node.marks & HAS_TEXT) node.first?.remove();
  node.insert(new Node(TEXT, isBlank ? ` ${name} ` : ` (${name})`));
  node.marks |= HAS_TEXT;
  if (node.name === "i") node.tag = SPAN;
}

/** In a heading, beside the words of a link or a button, and if it calls itself one, an icon is only decoration. */
function iconName(icon: Node, title?: string): string | undefined {
  const name = oneLine(icon.attribute("aria-label") ?? title ?? icon.attribute("title") ?? "");
  if (!name || DECORATION.test(name) || icon.attribute("aria-hidden") === "true") return undefined;
  const holder = closest(icon, (node) => node.is(BLOCK) || node.name === "a" || node.name === "button");
  if (!holder || holder.is(BLOCK)) return holder && headsText(holder) ? undefined : name;
  const isInHeading = closest(holder, headsText) !== undefined;
  const hasWords = holder !== icon && hasLetterOrDigit(rawText(holder).replace(rawText(icon), ""));
  return leadsAway(holder) && !isInHeading && !hasWords ? name : undefined;
}

function headsText(node: Node): boolean {
  return node.is(HEADING) || /^(?:dt|summary|header)$/.test(node.name);
}

function leadsAway(node: Node): boolean {
  return isLink(node) && !/^(?:#|javascript:|$)/.test(node.attribute("href") ?? "");
}

/** Whether text for screen readers is all that its cell or link says beside an icon, or is the kind of a note. */
export function namesItsHolder(unseen: Node): boolean {
  const holder = closest(unseen.parent, (node) => node.is(BLOCK) || node.name === "a");
  if (!holder) return false;
  if (holder.traits.noteTitle || holder.name === "td" || holder.name === "th") return true;
  return leadsAway(holder) && rawText(holder).trim() === rawText(unseen).trim();
}
