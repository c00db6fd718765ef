import { element, type Node } from "./node.ts";
import type { OpenElements } from "./open-elements.ts";
import { closeTablePart } from "./table-rules.ts";
import {
  CLOSES_P,
  FORMATTING,
  HEADING,
  knownTag,
  SCOPE,
  SPECIAL,
  TABLE_FRAME,
  TABLE_PART,
  type Tag,
} from "./tags.ts";

const P = knownTag("p");
const BUTTON = knownTag("button");
const TABLE = knownTag("table");
const SELECT = knownTag("select");
const OL = knownTag("ol");
const UL = knownTag("ul");

/** Closes the elements whose end a start tag implies. */
export function closeForStartTag(open: OpenElements, node: Node): void {
  switch (node.name) {
    case "span":
      return;
    case "a":
    case "nobr":
      open.closeFormatting(node.tag);
      break;
    case "li":
    case "dd":
    case "dt":
      closeItem(open, node.name === "li");
      break;
    case "button":
      open.closeFrom(open.find(BUTTON, SCOPE));
      break;
    case "input":
    case "textarea":
    case "select":
      open.closeFrom(open.find(SELECT, SCOPE));
      break;
    case "option":
    case "optgroup":
    case "rp":
    case "rt":
      if (/^(?:option|rp|rt)$/.test(open.current.name)) open.closeFrom(open.depth - 1);
      break;
    case "table": {
      const position = open.findLast((outer) => outer.is(TABLE_PART | TABLE_FRAME));
      if (open.at(position).is(TABLE_FRAME)) closeTablePart(open, TABLE);
    }
  }
  if (node.is(CLOSES_P)) open.closeFrom(open.find(P, SCOPE, BUTTON));
  if (node.is(HEADING) && open.current.is(HEADING)) open.closeFrom(open.depth - 1);
}

/** Closes the element that an end tag names, if it is within that tag's reach, and all that is open inside it. */
export function closeForEndTag(open: OpenElements, tag: Tag): void {
  if (open.current.tag === tag) open.closeFrom(open.depth - 1);
  else if (tag === P) {
    const position = open.find(P, SCOPE, BUTTON);
    if (position) open.closeFrom(position);
    else open.place(element("p"));
  } else if (tag.flags & TABLE_PART || tag === TABLE) closeTablePart(open, tag);
  else if (tag.flags & FORMATTING) open.closeFormatting(tag);
  else if (tag.flags & HEADING) {
    const position = open.findLast((node) => node.is(HEADING | SCOPE));
    if (open.at(position).is(HEADING)) open.closeFrom(position);
  } else if (tag.name === "li") open.closeFrom(open.find(tag, SCOPE, OL, UL));
  else if (tag.name === "template") open.closeFrom(open.find(tag, 0));
  else open.closeFrom(open.find(tag, tag.flags & SPECIAL ? SCOPE : SPECIAL));
}

function closeItem(open: OpenElements, ofList: boolean): void {
  const position = open.findLast(boundsItem);
  const { name } = open.at(position);
  if (ofList ? name === "li" : name === "dd" || name === "dt") open.closeFrom(position);
}

function boundsItem(node: Node): boolean {
  return node.is(SPECIAL) && node.name !== "div" && node.name !== "p" && node.name !== "address";
}
