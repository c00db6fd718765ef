import type { PageFacts } from "../../model/page.ts";
import type { Template } from "../../model/template.ts";
import type { Node } from "../html/node.ts";
import { find, plainText } from "../html/walk.ts";
import { partsOf, type TemplatePart } from "./parts.ts";
import { isMenu, isRepeated, piecesOf, tallyOf } from "./pieces.ts";

/**
 * Removes the site's template from pruned content. A block in one of the template's places stays if this page
 * has put words of its own there.
 */
export function dropTemplate(
  root: Node,
  { places, wholePlaces, texts }: Template,
): PageFacts["droppedTemplate"] {
  if (places.length === 0) return undefined;
  const known = new Set(texts);
  let dropped: PageFacts["droppedTemplate"];
  const isTemplate = ({ place, nodes }: TemplatePart): boolean => {
    if (!places.includes(place)) return false;
    const tally = tallyOf(piecesOf(nodes), (text) => known.has(text));
    return isRepeated(tally) || (wholePlaces.includes(place) && isMenu(tally) && tally.repeated > 0);
  };
  const dropAmong = (parts: TemplatePart[]): void => {
    for (const part of parts) {
      if (!isTemplate(part)) dropAmong(part.inner);
      else {
        for (const node of part.nodes) {
          const heading = isTop(node) ? node : find(node, isTop);
          dropped = { heading: dropped?.heading ?? (heading && plainText(heading)) };
          node.remove();
        }
      }
    }
  };
  dropAmong(partsOf(root));
  return dropped;
}

function isTop({ name }: Node): boolean {
  return name === "h1";
}
