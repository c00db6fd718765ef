/** CSS selectors that find an element in the page as it was written, whatever has become of the tree since. */
import type { Document } from "./document.ts";
import type { Node } from "./node.ts";

/** A name that needs no escape. */
const PLAIN_NAME = /^[a-z_][\w-]*$/i;

/**
 * The shortest chain of parents that only `element` has. It uses no ids, so the pages of one template share it. It
 * is `undefined` for an element that is not the page's own.
 */
export function uniqueSelectorOf(element: Node, document: Document): string | undefined {
  if (element === document.body) return "body";
  if (!element.writtenIn || !PLAIN_NAME.test(element.name)) return undefined;
  let rivals = document.named(element.name).filter((other) => other !== element);
  // The parser skips long menus, which may hold anything but these.
  const isSure = /^(?:h1|main|article)$/.test(element.name);
  if (isSure && rivals.length === 0) return element.name;
  const steps: string[] = [];
  for (let node: Node | undefined = element; node && node !== document.body; node = parentOf(node)) {
    const { name } = node;
    const className = classesOf(node).find((each) => PLAIN_NAME.test(each));
    let step = (PLAIN_NAME.test(name) ? name : "*") + (className ? `.${className}` : "");
    rivals = rivals.filter(
      (rival) => rival.name === name && (!className || classesOf(rival).includes(className)),
    );
    const parent = parentOf(node);
    if (rivals.some((rival) => parentOf(rival) === parent)) {
      const places = placesAmong(document.named(name));
      const place = places.get(node);
      step += `:nth-of-type(${place})`;
      rivals = rivals.filter((rival) => places.get(rival) === place);
    }
    steps.unshift(step);
    if (rivals.length === 0 && (isSure || steps.length > 1)) return steps.join(">");
    rivals = rivals.flatMap((rival) => parentOf(rival) ?? []);
  }
  return ["body", ...steps].join(">");
}

/** An element that the parser implied, such as a `<tbody>`, has only the parent that it has now. */
function parentOf(node: Node): Node | undefined {
  return node.writtenIn ?? node.parent;
}

function classesOf({ className }: Node): string[] {
  return className.split(/\s+/);
}

/** Each element's number among those that share its parent, from 1. */
function placesAmong(elements: Node[]): Map<Node, number> {
  const counts = new Map<Node | undefined, number>();
  return new Map(
    elements.map((element) => {
      const place = (counts.get(element.writtenIn) ?? 0) + 1;
      counts.set(element.writtenIn, place);
      return [element, place];
    }),
  );
}
