/** Tabs that no role marks. They are some short labels before as many panels. */
import { areAlike, hasClass } from "../html/describe.ts";
import type { Document } from "../html/document.ts";
import { isHidden } from "../html/hidden.ts";
import { type Node, TEXT } from "../html/node.ts";
import { HEADING } from "../html/tags.ts";
import { childElements, find, nextElement, plainText, previousElement } from "../html/walk.ts";

const MAX_TABS = 30;
const MAX_LABEL_CHARS = 60;
/** How many wrappers may stand around the labels, and around the panels. */
const MAX_WRAPPERS = 3;
const NO_LABEL = /^(?:pre|table|ul|ol|dl|input|select)$/;

export interface TabSet {
  labels: Node[];
  panels: Node[];
}

/** Each set is looked for when the one before has been unfolded. */
export function* plainTabSets(document: Document): Generator<TabSet> {
  const named = ["div", "ul", "nav"].flatMap((name) =>
    document.named(name).filter(({ traits }) => traits.tabs),
  );
  const withButtons = document
    .named("button")
    .map((button) => (button.parent?.name === "li" ? button.parent : button));
  for (const start of new Set([...named, ...withButtons.map(({ parent }) => parent)])) {
    const set = start?.parent && (setAt(start) ?? (start.traits.tabs ? setIn(start) : undefined));
    if (set) yield set;
  }
}

/** The labels are all that `start` holds, and the panels follow it. */
function setAt(start: Node): TabSet | undefined {
  const labels = partsOf(start);
  if (!areLabels(labels)) return undefined;
  let list: Node | undefined = start;
  for (let level = 0; list && !nextElement(list) && level < MAX_WRAPPERS; level++) list = list.parent;
  const following: Node[] = [];
  for (let node = list && nextElement(list); node && following.length <= MAX_TABS; node = nextElement(node))
    if (!isUnshown(node)) following.push(node);
  const [holder] = following;
  const panels = [following, holder ? partsOf(holder) : []].find((nodes) => arePanels(nodes, labels, start));
  return panels && { labels, panels };
}

/** The labels are the first part of `set`, or its first children. */
function setIn(set: Node): TabSet | undefined {
  const parts = partsOf(set);
  const [first] = parts;
  const labels = parts.slice(0, parts.length / 2);
  const panels = parts.slice(labels.length);
  if (first?.name === "button" && areLabels(labels) && arePanels(panels, labels, set))
    return { labels, panels };
  return first && parts.length > 1 ? setAt(first) : undefined;
}

/** An element's children, or those of the one that it only wraps. None if text stands between them. */
function partsOf(parent: Node): Node[] {
  let parts = [parent];
  for (let level = 0; level <= MAX_WRAPPERS && parts.length === 1 && parts[0]; level++) {
    const holder: Node = parts[0];
    parts = [];
    for (let node = holder.first; node && parts.length <= 2 * MAX_TABS; node = node.next) {
      if (node.tag === TEXT && node.text.trim()) return [];
      if (node.tag !== TEXT && !isUnshown(node)) parts.push(node);
    }
  }
  return parts;
}

function isUnshown({ name }: Node): boolean {
  return name === "script" || name === "style" || name === "input";
}

function areLabels(nodes: Node[]): boolean {
  const [first] = nodes;
  const isBlockOrLink = (node: Node): boolean =>
    NO_LABEL.test(node.name) ||
    node.is(HEADING) ||
    (node.name === "a" && /^(?!#|javascript:)./.test(node.attribute("href") ?? ""));
  const isLabel = (node: Node): boolean => {
    if (node.name !== first?.name || isBlockOrLink(node) || find(node, isBlockOrLink)) return false;
    const { length } = plainText(node);
    return length > 0 && length <= MAX_LABEL_CHARS;
  };
  return nodes.length > 1 && nodes.length <= MAX_TABS && nodes.every(isLabel);
}

/** A row of buttons may stand before as many blocks by chance, so those must be of one kind, and named or hidden. */
function arePanels(nodes: Node[], labels: Node[], list: Node): boolean {
  const [first] = nodes;
  if (!first || nodes.length !== labels.length || nodes.some(({ name }) => name !== first.name)) return false;
  if (!/^(?:div|section|li|pre|figure)$|-/.test(first.name)) return false;
  // The first of several panels is not a row of labels, however short its lines are.
  if (
    hasClass(list) &&
    areAlike(list, first) &&
    !labels.some(({ name }) => name === "button" || name === "li")
  )
    return false;
  if (areAlike(list, previousElement(list)) && list.traits.panel) return false;
  const isNamed = ({ traits }: Node): boolean => traits.tabs || traits.panel;
  const isShut = (node: Node): boolean => isHidden(node) || node.attribute("aria-hidden") === "true";
  return [list, list.parent, first, first.parent].some((node) => node && isNamed(node)) || nodes.some(isShut);
}

/** Panels that carry their own label in an attribute, from which a script makes the tabs. */
export function selfLabelledPanels(document: Document): { panel: Node; label: string }[] {
  return document.annotated.flatMap((panel) => {
    if (!panel.traits.tabs || !childElements(panel)[0] || panel.name !== "div") return [];
    const label = panel.attribute("data-title") ?? panel.attribute("data-label");
    return label && panel.attribute("role") !== "tabpanel" && !plainText(panel).startsWith(label)
      ? [{ panel, label }]
      : [];
  });
}
