/** Places in the content that a script is to fill, so that their text is not in the file. */
import type { PageFacts } from "../../model/page.ts";
import type { Node } from "../html/node.ts";
import { find, previousElement, rawText } from "../html/walk.ts";
import { LOADING } from "../themes/phrases.ts";

export type Unfilled = NonNullable<PageFacts["unfilled"]>;

/** What kind of place an element is, as it was written. */
export function unfilledKind(node: Node): keyof Unfilled | undefined {
  if (node.attributes && !node.first && isPanel(node)) return "panels";
  if (node.traits.loading || (node.attributes && node.attribute("aria-busy") === "true"))
    return showsNothing(node) ? "loadingMarks" : undefined;
  const text = (node.name === "p" || node.name === "div") && node.first === node.last ? node.first?.text : "";
  // Without the dots it may be a label, such as the name of a step.
  const saysSo = text && text.length < 40 && LOADING.test(text) && /…|\.\.\./.test(text);
  return saysSo ? "loadingMarks" : undefined;
}

function isPanel(node: Node): boolean {
  if (node.attribute("role") === "tabpanel") return true;
  if (!node.id || node.attribute("aria-live") !== undefined) return false;
  const before = previousElement(node);
  const opensIt = (control: Node): boolean =>
    control.attribute("aria-controls") === node.id &&
    control.attribute("aria-expanded") !== undefined &&
    control.attribute("aria-haspopup") === undefined;
  return before !== undefined && (opensIt(before) || find(before, opensIt) !== undefined);
}

/** A picture that loads late has such a class too. */
function showsNothing(node: Node): boolean {
  const isPicture = ({ name }: Node): boolean => /^(?:img|picture|iframe|video)$/.test(name);
  const text = node.name === "svg" ? "" : rawText(node);
  return !isPicture(node) && !find(node, isPicture) && (!text.trim() || LOADING.test(text));
}
