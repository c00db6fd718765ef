import { element, type Node, TEXT } from "../html/node.ts";
import { oneLine } from "../html/text.ts";
import { closest, findOutermost, plainText, previousElement } from "../html/walk.ts";
import { isLink } from "./measure.ts";

/** Anything longer is a sentence, not a term. */
const MAX_TERM = 200;

/**
 * Gives each link of a word index its whole term as its text. Indexes show a subterm without the term above
 * it, and label a term's links with a number or with the title of the section that they lead to.
 */
export function nameIndexLinks(root: Node): void {
  const terms = new Map<Node, string>();
  const termOf = (item: Node | undefined): string => {
    if (!item) return "";
    let term = terms.get(item);
    if (term === undefined) {
      term = oneLine(`${termOf(itemAbove(item))} ${ownTerm(item)}`);
      if (term.length > MAX_TERM) term = "";
      terms.set(item, term);
    }
    return term;
  };
  const named = findOutermost(root, isLink).map((link) => ({ link, term: termOf(closest(link, isItem)) }));
  for (const { link, term } of named) {
    if (!term) continue;
    link.first = link.last = undefined;
    link.insert(element("span", term));
  }
}

function isItem(node: Node): boolean {
  return node.name === "li" || node.name === "dt";
}

/** The item that this one's list belongs to: the one around it, or the term before the `<dd>` around it. */
function itemAbove(item: Node): Node | undefined {
  const around = closest(item.parent, (node) => node.name === "li" || node.name === "dd");
  const above = around?.name === "dd" ? previousElement(around) : around;
  return above && isItem(above) ? above : undefined;
}

/** What an item says before its first link, or else that link's text. */
function ownTerm(item: Node): string {
  let text = "";
  for (let child = item.first; child && child.name !== "ul"; child = child.next) {
    if (isLink(child)) return text.trim() ? text.trim().replace(/[,:]$/, "") : plainText(child);
    text += child.tag === TEXT ? child.text : plainText(child);
  }
  return text;
}
