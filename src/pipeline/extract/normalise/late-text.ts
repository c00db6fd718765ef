/** Text that is in the file, and that a script only moves to its place or decodes. */

import { cleanLine } from "../../plumbing/text.ts";
import type { Document } from "../html/document.ts";
import { Node, TEXT } from "../html/node.ts";
import { SPAN } from "../html/tags.ts";
import { isInside } from "../html/walk.ts";

const STREAMED = /^(.*)S(:[\da-f]+)$/;
const PROTECTED_LINK = /\/cdn-cgi\/l\/email-protection#([\da-f]+)$/;

/**
 * React sends a slow part after the rest of the page, in a hidden element such as `S:1`. Its place is the template
 * `B:1`, with a placeholder after it, or `P:1`.
 */
export function placeStreamedText(document: Document): void {
  const { targets, placeholderEnds, log } = document;
  if (document.named("template").length === 0) return;
  for (const [id, late] of targets) {
    const [, prefix, number] = id.includes("S:") ? (STREAMED.exec(id) ?? []) : [];
    const place = number
      ? (targets.get(`${prefix}B${number}`) ?? targets.get(`${prefix}P${number}`))
      : undefined;
    if (place?.name !== "template" || !place.parent || isInside(place, late)) continue;
    const end = placeholderEnds.get(place);
    while (end?.parent === place.parent && end !== place && place.next) log.drop(place.next, "placeholder");
    log.rewrite(late, "streamed-text");
    while (late.first) place.parent.insert(late.first, place);
  }
}

/** Cloudflare hides whatever looks like an email address, such as `kettle@2.1.0` in a command. */
export function decodeAddresses(document: Document): void {
  for (const node of document.annotated) {
    const hex = node.attribute("data-cfemail");
    const address = hex && decode(hex);
    if (!address) continue;
    document.log.rewrite(node, "protected-address");
    node.tag = SPAN;
    node.first = node.last = undefined;
    node.insert(new Node(TEXT, address));
  }
  const decodes = (script: Node): boolean => script.attribute("src")?.includes("/email-decode") === true;
  for (const link of document.named("script").some(decodes) ? document.named("a") : []) {
    const address = decode(PROTECTED_LINK.exec(link.attribute("href") ?? "")?.[1] ?? "");
    if (address) link.attributes?.unshift("href", `mailto:${address}`);
  }
}

/** The first byte is a key, by which each of the others is changed. */
function decode(hex: string): string {
  const bytes = Buffer.from(hex, "hex");
  const key = bytes[0] ?? 0;
  return cleanLine(Buffer.from(bytes.subarray(1).map((byte) => byte ^ key)).toString());
}
