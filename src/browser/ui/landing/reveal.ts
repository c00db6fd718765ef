/** Opens the tabs and boxes that hide an element, by pressing what a visitor would press. */

/** The controls of tabs that do not name their panels, in order of trust. */
const TAB_KINDS = ["[role=tab]", "input[type=radio]", "button:not(form *):is(button + *, :has(+ button))"];

/** Opens the outermost of them. It tells whether there was anything to press. */
export function pressOpener(element: Element): boolean {
  const hidden = outermostHidden(element);
  const opener = hidden && openerOf(hidden);
  // Some tabs open when they get the focus, and not at a click.
  opener?.focus({ preventScroll: true });
  opener?.click();
  return Boolean(opener);
}

function outermostHidden(element: Element): Element | undefined {
  let hidden: Element | undefined;
  for (let each: Element | null = element; each && !isShown(each); each = each.parentElement) hidden = each;
  return hidden;
}

function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

function openerOf(hidden: Element): HTMLElement | undefined {
  const id = CSS.escape(hidden.id);
  const named = id && `[aria-controls~="${id}"],[role=tab][href="#${id}"],[data-toggle][href="#${id}"]`;
  const label = document.getElementById(hidden.getAttribute("aria-labelledby") ?? "");
  return (
    (named ? document.querySelector<HTMLElement>(named) : null) ??
    (label?.matches("[role=tab],button") ? label : null) ??
    hidden.parentElement?.querySelector<HTMLElement>("details:scope > summary") ??
    tabAtSamePlace(hidden)
  );
}

/** The third of four panels belongs to the third of four controls among them, or in a bar just above their parent. */
function tabAtSamePlace(panel: Element): HTMLElement | undefined {
  const parent = panel.parentElement;
  const alike = [...(parent?.children ?? [])].filter(({ tagName }) => tagName === panel.tagName);
  for (const group of [parent, parent?.previousElementSibling]) {
    for (const kind of TAB_KINDS) {
      const controls = [...(group?.querySelectorAll<HTMLElement>(kind) ?? [])];
      // The bar of tabs may be one of the panels' siblings, and a panel may hold controls of its own.
      const panels = alike.filter((each, at) => at > 0 || each === panel || !isBar(each, controls));
      const tabs = controls.filter((control) => !panels.some((each) => each.contains(control)));
      if (tabs.length > 1 && tabs.length === panels.length) return tabs[panels.indexOf(panel)];
    }
  }
  return undefined;
}

function isBar(element: Element, [first]: Element[]): boolean {
  return first !== undefined && element.contains(first) && !element.querySelector("p,pre");
}
