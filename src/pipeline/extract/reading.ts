import type { Reading } from "../model/explanation.ts";
import type { PageTitle } from "./find/title.ts";
import { selectorOf } from "./html/describe.ts";
import type { Node } from "./html/node.ts";
import { METADATA } from "./html/tags.ts";
import type { OpenedPage } from "./prepare.ts";

/** How a page was read, if its rules kept a record. */
export function readingOf({ document, content }: OpenedPage, title: PageTitle): Reading | undefined {
  const { log } = document;
  if (!log.effects) return undefined;
  for (let node: Node = content.root; node.parent; node = node.parent) {
    for (let other = node.parent.first; other; other = other.next)
      if (other !== node)
        log.leaveOut(other, other.is(METADATA) || other === document.head ? "no-text" : "outside-content");
  }
  return {
    content: { by: content.by, element: selectorOf(content.root) },
    title: { text: title.text, by: title.by, element: title.node && selectorOf(title.node) },
    effects: log.effects,
  };
}
