/** Names for elements, and whether two are of one kind. Class names are only compared here, and never read. */
import { traitsOf } from "../themes/traits.ts";
import type { Node } from "./node.ts";
import { closest } from "./walk.ts";

const UTILITIES_IN_NAME = 4;

/** A CSS selector, from the nearest element that has an id or a class. It is the same on every page of a site. */
export function selectorOf(node: Node): string {
  const steps: string[] = [];
  closest(node, (outer) => {
    const name = nameOf(outer);
    steps.unshift(name ?? outer.name);
    return name !== undefined;
  });
  return steps.join(" > ");
}

/** The names of a page's outer elements and of headings often tell the page, and so are not used. */
export function nameOf(node: Node): string | undefined {
  const { name, id } = node;
  if (name === "body" || name === "main" || name === "article") return name;
  if (id && !/^h\d$/.test(name) && !/\d{2}/.test(id)) return `${name}#${id}`;
  const first = firstClassOf(node);
  if (!first) return undefined;
  // One utility class, such as `flex`, is on boxes all over the page. Several together tell them apart.
  const names = traitsOf(first).utility ? node.className.trim().split(/\s+/, UTILITIES_IN_NAME) : [first];
  return `${name}.${names.join(".")}`;
}

export function hasClass({ className }: Node): boolean {
  return className !== "";
}

/** Whether two elements have one tag and one first class. */
export function areAlike(one: Node, other: Node | undefined): boolean {
  return one.name === other?.name && firstClassOf(one) === firstClassOf(other);
}

/** Later classes often tell a state. */
function firstClassOf({ className }: Node): string | undefined {
  return className.trim().split(/\s/, 1)[0];
}
