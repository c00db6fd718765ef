/** Makes an element from its properties. It does less than `h`, as every page with `ui` loads it. */
export function make(
  tag: string,
  properties?: Record<string, unknown>,
  ...children: (Node | string)[]
): HTMLElement {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}
