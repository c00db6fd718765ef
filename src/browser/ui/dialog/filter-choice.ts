/** The site's filters, as a button that opens a box for each value. They are loaded only then. */
import type { FilterKey } from "../../../core/format/filters.ts";
import { h } from "../../element.ts";
import type { Texts } from "../shared/open-page.ts";

export interface FilterChoice {
  button: HTMLElement;
  panel: HTMLElement;
  /** Each is "key:value". */
  chosen: Set<string>;
}

/** A key with more values than this gets a field that finds the rest. */
const MAX_SHOWN = 20;

/** The most that a search takes. */
const MAX_CHOSEN = 20;

/** `load` gives `undefined` if it fails. A change of the choice is a `change` event on the panel. */
export function filterChoice(
  texts: Texts["dialog"],
  load: () => Promise<FilterKey[] | undefined>,
): FilterChoice {
  const chosen = new Set<string>();
  const panel = h("div", { id: "filters", hidden: true });
  const button = h("button", { "aria-expanded": "false", "aria-controls": "filters" }, texts.filters);
  let isLoaded = false;

  button.addEventListener("click", async () => {
    panel.hidden = !panel.hidden;
    button.ariaExpanded = String(!panel.hidden);
    if (panel.hidden || isLoaded) return;
    panel.replaceChildren(h("progress", { "aria-label": texts.filters }));
    const filters = await load();
    isLoaded = filters !== undefined;
    const failure = h("p", { role: "alert" }, texts.failed);
    panel.replaceChildren(...(filters?.map((filter) => groupOf(filter, chosen, texts)) ?? [failure]));
  });
  panel.addEventListener("change", () => {
    button.textContent = chosen.size > 0 ? `${texts.filters} (${chosen.size})` : texts.filters;
    for (const box of panel.querySelectorAll<HTMLInputElement>("[type=checkbox]"))
      box.disabled = isBarred(box.value, chosen);
  });
  return { button, panel, chosen };
}

function groupOf({ key, values }: FilterKey, chosen: Set<string>, texts: Texts["dialog"]): HTMLElement {
  const boxes = h("div");
  const show = (text: string): void => {
    const matching = values.filter(({ value }) => value.toLowerCase().includes(text.toLowerCase()));
    const ticked = values.filter(({ value }) => chosen.has(`${key}:${value}`));
    const shown = new Set([...ticked, ...matching.slice(0, MAX_SHOWN)]);
    boxes.replaceChildren(...[...shown].map(({ value }) => boxOf(key, value, chosen)));
  };
  const name = `${texts.filters}: ${key}`;
  const finder = h("input", { type: "search", "aria-label": name, placeholder: `${key}…` });
  finder.addEventListener("input", () => show(finder.value.trim()));
  finder.addEventListener("change", (event) => event.stopPropagation());
  show("");
  return h("fieldset", {}, h("legend", {}, h("bdi", {}, key)), values.length > MAX_SHOWN && finder, boxes);
}

function boxOf(key: string, value: string, chosen: Set<string>): HTMLElement {
  const filter = `${key}:${value}`;
  const state = { checked: chosen.has(filter), disabled: isBarred(filter, chosen) };
  const box = h("input", { type: "checkbox", value: filter, ...state });
  box.addEventListener("change", () => (box.checked ? chosen.add(filter) : chosen.delete(filter)));
  return h("label", {}, box, h("bdi", {}, value));
}

function isBarred(filter: string, chosen: Set<string>): boolean {
  return chosen.size >= MAX_CHOSEN && !chosen.has(filter);
}
