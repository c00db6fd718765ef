export type Child = Node | string | false | undefined;

type Attributes = Record<string, string | number | boolean | undefined>;

/** Makes an element. A string child becomes a text node, and nothing here parses HTML, so a site's text stays text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: (Child | Child[])[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (value !== undefined && value !== false)
      element.setAttribute(name, value === true ? "" : String(value));
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}
