import type { Document } from "../html/document.ts";
import { Node, TEXT } from "../html/node.ts";
import { findOutermost, rawText } from "../html/walk.ts";

/** Moves the readings of ruby text to brackets after it, so that they no longer cut a word into its characters. */
export function gatherReadings(document: Document): void {
  let readings = "";
  for (const ruby of document.named("ruby")) {
    for (const reading of findOutermost(ruby, ({ name }) => name === "rt")) {
      readings += rawText(reading).trim();
      document.log.rewrite(reading, "ruby");
      reading.remove();
    }
    // Many pages give each character of a word an element of its own.
    if (ruby.next?.name === "ruby" || !readings) continue;
    ruby.insert(new Node(TEXT, `(${readings})`));
    readings = "";
  }
}
