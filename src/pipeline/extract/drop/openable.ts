/** Accordions, dialogs and the like: text that is hidden only until a visitor asks for it. */
import type { Document } from "../html/document.ts";
import { isHidden } from "../html/hidden.ts";
import { isMostlyLinks, weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { BLOCK } from "../html/tags.ts";
import { childElements, closest, find, nextElement, plainText, previousElement } from "../html/walk.ts";

/** The attributes by which a control names the element that it shows. */
const NAMES_TARGET =
  /^(?:aria-(?:controls|owns|details|describedby)|popovertarget|commandfor|onclick|data-.*(?:target|toggle|open|controls|modal|dialog).*)$/;

/** The most characters that a passing message is taken to have. */
const MAX_MESSAGE = 80;

const openedIds = new WeakMap<Document, Set<string>>();

/** Whether a visitor can show a hidden element that has something to say. */
export function canBeOpened(node: Node, document: Document): boolean {
  const before = previousElement(node);
  const hasControl =
    (node.id !== "" && idsOpenedIn(document).has(node.id)) ||
    (node.attribute("role") === "region" && node.attribute("aria-labelledby") !== undefined) ||
    node.attribute("x-collapse") !== undefined ||
    (before !== undefined &&
      (expands(before) || (before.first === before.last && find(before, expands) !== undefined)));
  return (hasControl || (before !== undefined && isAnswerTo(before, node))) && saysSomething(node);
}

/**
 * A script may show the block that follows whatever is clicked, with no word of that in the markup. A message
 * such as "Link copied" stands there too, but it is short, and follows no question.
 */
function isAnswerTo(control: Node, hidden: Node): boolean {
  if (!hidden.is(BLOCK) || !isClickable(control)) return false;
  return /[?？]$/.test(plainText(control)) || weigh(hidden).prose > MAX_MESSAGE;
}

function isClickable(node: Node): boolean {
  const takesClicks = (each: Node): boolean =>
    each.name === "button" ||
    each.attribute("onclick") !== undefined ||
    each.attribute("role") === "button" ||
    /^(?:#$|javascript:)/.test(each.attribute("href") ?? "") ||
    each.traits.opener;
  const [only, another] = childElements(node);
  return (
    takesClicks(node) ||
    (only !== undefined && !another && takesClicks(only) && plainText(only) === plainText(node))
  );
}

/** Whether a button heads the text that it shows, as the question of an accordion does. */
export function headsPanel(button: Node): boolean {
  const isNamed = button.traits.panel || button.attribute("aria-controls") !== undefined;
  const panel = nextElement(button) ?? (button.parent && nextElement(button.parent));
  if (!panel || panel.name === "button" || button.attribute("aria-haspopup") !== undefined) return false;
  // A script may fill the panel only when it is opened.
  if (!panel.first && panel.id && panel.id === button.attribute("aria-controls")) return expands(button);
  return (
    (isNamed || expands(button) || (isHidden(panel) && isAnswerTo(button, panel))) && saysSomething(panel)
  );
}

function expands(node: Node): boolean {
  return node.attribute("aria-expanded") !== undefined || (node.name === "button" && hasAlpineClick(node));
}

function hasAlpineClick(node: Node): boolean {
  return /= ?!/.test(node.attribute("@click") ?? node.attribute("x-on:click") ?? "");
}

/** A menu, a form and a message such as "Copied" add nothing to the page. */
function saysSomething(node: Node): boolean {
  if (/^(?:status|alert)$/.test(node.attribute("role") ?? "") || node.attribute("aria-live") !== undefined)
    return false;
  const { prose, links } = weigh(node);
  const isField = (inner: Node): boolean => inner.name === "input" && inner.attribute("type") !== "checkbox";
  return prose > 0 && !(links > 1 && isMostlyLinks(node)) && !find(node, isField);
}

/** Worked out only for a page that hides something. */
function idsOpenedIn(document: Document): Set<string> {
  let ids = openedIds.get(document);
  if (ids) return ids;
  ids = new Set();
  for (const node of document.elements) {
    const { attributes = [] } = node;
    for (let at = 0; at < attributes.length; at += 2) {
      const [name = "", value = ""] = [attributes[at], attributes[at + 1]];
      const namesTarget = name === "href" ? value.startsWith("#") : NAMES_TARGET.test(name);
      if (!namesTarget || closest(node, isSiteMenu)) continue;
      // A button's description is about the button.
      if (name === "aria-describedby" && node.name === "button") continue;
      for (const id of (node.attribute(name) ?? "").split(/[\s#'"(),;]+/))
        ids.add(id).add(id.split(".")[0] ?? "");
    }
  }
  openedIds.set(document, ids);
  return ids;
}

function isSiteMenu({ name, parent }: Node): boolean {
  return name === "nav" || (name === "header" && parent?.name === "body");
}
