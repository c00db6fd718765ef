/**
 * Shows an element of ours among the children of one of the page's, without making it one of them. It goes into a
 * shadow root, between two slots. So a framework that hydrates finds its tree as it wrote it, and the page's rules
 * such as `h1 + p` still match, while the layout and the Tab key treat it as any other child.
 */
import { make } from "./make.ts";

/** The elements that can have a shadow root, less those that hold no title. */
export const HOSTS = "article,aside,body,div,header,main,nav,section";

/** The slot for the children that come before our element. */
const EARLIER = "sitehand";

/** A child that inherits a property such as `box-sizing` gets it from its slot. */
const SLOT_STYLE = "all:inherit;display:contents;zoom:1";

const roots = new WeakMap<Element, ShadowRoot>();

export function showAtEnd(element: Element, parent: Element): void {
  const holder = rootOf(parent) ?? parent;
  if (element.parentNode !== holder) holder.append(element);
}

/** Shows `element` after the child `last`, or else first. */
export function showAfter(element: Element, parent: Element, last?: Element): void {
  const nodes = [...parent.childNodes];
  const earlier = nodes.slice(0, nodes.indexOf(last as Element) + 1);
  const root = !earlier.some(isInLine) && rootOf(parent);
  for (const child of parent.children) {
    const slot = root && earlier.includes(child) ? EARLIER : "";
    if (child.slot !== slot) child.slot = slot;
  }
  const next = (root ? root.childNodes[1] : nodes[earlier.length]) ?? null;
  if (next === element) return;
  (root || parent).insertBefore(element, next);
}

/** Text cannot name a slot, and neither can the spaces between inline elements, which have no `clientWidth`. */
function isInLine(node: Node): unknown {
  const { offsetWidth, clientWidth } = node as HTMLElement;
  return node instanceof Text ? node.data.trim() : offsetWidth && !clientWidth;
}

function rootOf(parent: Element): ShadowRoot | undefined {
  if (!parent.shadowRoot && parent.matches(HOSTS)) {
    const root = parent.attachShadow({ mode: "open" });
    for (const name of [EARLIER, ""]) root.append(make("slot", { name, style: SLOT_STYLE }));
    roots.set(parent, root);
  }
  return roots.get(parent);
}
