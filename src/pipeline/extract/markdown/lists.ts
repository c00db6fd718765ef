import { HAS_ENTRY, HAS_HEADING } from "../html/marks.ts";
import type { Node } from "../html/node.ts";
import { childElements } from "../html/walk.ts";
import { numberingIn } from "../themes/values.ts";
import type { MarkdownWriter } from "./writer.ts";

const MAX_NUMBER = 999_999_999;
const MAX_ROMAN = 3999;
const ROMAN = {
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
};

export function list(node: Node, writer: MarkdownWriter): void {
  writer.endBlock();
  const ordered = node.name === "ol";
  // A list of sections is layout, and a section must read well when it is cut out of the page.
  if (!writer.canNest || node.marks & (ordered ? HAS_ENTRY : HAS_ENTRY | HAS_HEADING)) {
    writer.children(node);
    writer.endBlock();
    return;
  }
  const step = node.attribute("reversed") === undefined ? 1 : -1;
  const style = ordered ? styleOf(node) : undefined;
  let number =
    wholeNumber(node.attribute("start")) ?? (step > 0 ? 1 : childElements(node).filter(isItem).length);
  const isNested = writer.blocks.inItem;
  let hasItems = false;
  let isOpen = false;
  for (let child = node.first; child; child = child.next) {
    // Anything else in a list, such as a list that was meant to be nested, goes with the item before it.
    if (isItem(child)) {
      writer.endBlock();
      if (isOpen && writer.blocks.close()) hasItems = true;
      number = wholeNumber(child.attribute("value")) ?? number;
      const isNumbered = ordered && !style && number >= 0;
      // Only a bullet or a "1." may interrupt the paragraph of the item around it.
      const tight = hasItems || (isNested && (!isNumbered || number === 1));
      // GFM counts in digits only, so any other label is the first word of a bullet.
      const label = ordered && !isNumbered ? `${labelOf(number, style)}. ` : "";
      writer.blocks.openItem(isNumbered ? `${Math.min(number, MAX_NUMBER)}. ` : "- ", tight, label);
      writer.opensItem = true;
      number += step;
      isOpen = true;
    }
    writer.write(child);
  }
  writer.endBlock();
  writer.opensItem = false;
  if (isOpen) writer.blocks.close();
}

function isItem({ name }: Node): boolean {
  return name === "li";
}

/** "a", "A", "i" or "I" for a list that counts in letters or Roman numerals, as the `type` attribute says it. */
function styleOf(list: Node): string | undefined {
  return numberingIn(list, list.attribute("style")) ?? /^[aAiI]$/.exec(list.attribute("type") ?? "")?.[0];
}

function labelOf(number: number, style: string | undefined): string {
  if (!style || number < 1 || number > MAX_ROMAN) return String(number);
  const label = style.toLowerCase() === "a" ? letters(number) : roman(number);
  return style === style.toLowerCase() ? label : label.toUpperCase();
}

function letters(number: number): string {
  return number < 1
    ? ""
    : letters(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));
}

function roman(number: number): string {
  const [digit, value] = Object.entries(ROMAN).find(([, value]) => value <= number) ?? [];
  return digit && value ? digit + roman(number - value) : "";
}

function wholeNumber(text: string | undefined): number | undefined {
  return text && /^-?\d{1,9}$/.test(text) ? Number(text) : undefined;
}
