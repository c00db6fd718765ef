import { hasLetterOrDigit } from "../../../core/text.ts";
import type { Document } from "../html/document.ts";
import { LABEL } from "../html/marks.ts";
import { element, type Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { childElements, findOutermost, isInside, nextElement, plainText } from "../html/walk.ts";
import { plainTabSets, selfLabelledPanels } from "./plain-tabs.ts";

/** How far above its labels a tab set's panels are looked for. */
const MAX_LEVELS = 3;
/** Each tab looks for its panel among this many, so that a huge set does not take quadratic time. */
const MAX_PANELS_SEARCHED = 50;

/** Puts each tab's label directly before its panel, and shows every panel. */
export function unfoldTabs(document: Document): void {
  const { log } = document;
  for (const node of document.annotated) {
    if (node.attribute("role") === "tablist") unfoldAriaTabs(node, document);
  }
  const radios = document.named("input").filter((node) => node.attribute("type") === "radio");
  for (const set of new Set(radios.map((node) => node.parent))) if (set) unfoldRadioTabs(set, log);
  for (const { labels, panels } of plainTabSets(document)) labelPanels(labels, panels, log);
  for (const { panel, label } of selfLabelledPanels(document)) showPanel(panel, label);
}

function unfoldAriaTabs(list: Node, { targets, log }: Document): void {
  const tabs = findOutermost(list, (node) => node.attribute("role") === "tab");
  const panels = panelsAfter(list, tabs.length);
  if (panels.length === 1 && panels[0] && areFilters(tabs)) {
    const selected = tabs.find((tab) => tab.attribute("aria-selected") === "true") ?? tabs[0];
    for (const tab of tabs) if (tab !== selected) log.drop(tab, "control");
    if (selected) labelPanel(selected, panels[0], log);
    return;
  }
  for (const [index, tab] of tabs.entries()) {
    const named =
      tab.attribute("aria-controls") ?? (tab.attribute("data-bs-target") ?? tab.attribute("href"))?.slice(1);
    const target = targets.get(named ?? "");
    // Ids are often repeated from one set to the next, so the panels nearby are trusted first.
    const panel =
      panels.length === 0 ||
      panels[index] === target ||
      panels.slice(0, MAX_PANELS_SEARCHED).includes(target ?? tab)
        ? target
        : panels[index];
    if (panel) labelPanel(tab, panel, log);
  }
}

/** Tabs that all control one panel change what it shows, and only the selected one names what it shows now. */
function areFilters(tabs: Node[]): boolean {
  const named = new Set(tabs.map((tab) => tab.attribute("aria-controls")));
  return named.size === 1 && !named.has(undefined);
}

/** The panels that follow a list of tabs, beside it or beside one of its wrappers. */
function panelsAfter(list: Node, count: number): Node[] {
  const isPanel = (node: Node): boolean => node.attribute("role") === "tabpanel";
  const panels = findOutermost(list, isPanel);
  let wrapper: Node | undefined = list;
  for (
    let level = 0;
    wrapper && level < MAX_LEVELS && panels.length === 0;
    level++, wrapper = wrapper.parent
  ) {
    for (let node = nextElement(wrapper); node && panels.length < count; node = nextElement(node)) {
      const found = isPanel(node) ? [node] : findOutermost(node, isPanel);
      // A rule or an empty box may stand between the labels and their panels.
      if (found.length === 0 && node.first) break;
      for (const panel of found) panels.push(panel);
    }
  }
  return panels;
}

/** Tabs that need no script: radio buttons, their labels, and a panel for each. */
function unfoldRadioTabs(set: Node, log: RuleLog): void {
  const isLabel = (node: Node): boolean => node.name === "label";
  const children = childElements(set).filter((node) => node.name !== "input");
  let labels = children.filter(isLabel);
  let panels = children.filter((node) => !isLabel(node));
  if (labels.length === 0 && panels[0]) labels = childElements(panels[0]).filter(isLabel);
  if (labels[0]?.parent !== set) panels = panels.slice(1);
  const holder =
    panels.length === 0 ? nextElement(set) : panels.length === 1 && labels.length > 1 && panels[0];
  if (holder) panels = childElements(holder);
  if (labels.length !== panels.length || panels.some((panel) => panel.name === "br")) return;
  labelPanels(labels, panels, log);
}

function labelPanels(labels: Node[], panels: Node[], log: RuleLog): void {
  for (const [index, label] of labels.entries()) {
    const panel = panels[index];
    if (panel) labelPanel(label, panel, log);
  }
}

function labelPanel(tab: Node, panel: Node, log: RuleLog): void {
  if (isInside(panel, tab)) return;
  const text = plainText(tab);
  // A label of icons has its name in an attribute.
  const name = hasLetterOrDigit(text)
    ? text
    : (tab.attribute("title") ?? tab.attribute("aria-label") ?? text);
  log.rewrite(tab, "tab");
  tab.remove();
  showPanel(panel, name);
}

function showPanel(panel: Node, name: string): void {
  const label = element("p", name);
  label.marks = LABEL;
  panel.parent?.insert(label, panel);
  panel.attributes = ["role", "tabpanel", ...(panel.attributes ?? [])];
}
