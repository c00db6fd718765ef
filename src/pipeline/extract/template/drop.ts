import { hasOrigin } from "../../../core/paths.ts";
import type { PageFacts } from "../../model/page.ts";
import type { Template } from "../../model/template.ts";
import { isNamesake, pathOfLink } from "../drop/page-links.ts";
import { isLink } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import type { RuleLog } from "../html/rule-log.ts";
import { find, nextElement, plainText } from "../html/walk.ts";
import { closingLinks } from "./closing-links.ts";
import { partsOf, type TemplatePart } from "./parts.ts";
import { isMenu, isRepeated, piecesOf, tallyOf } from "./pieces.ts";

/** Removes the box of links with which the page ends, if it stands where most pages have their pager. */
export function dropClosingLinks(root: Node, place: string, log: RuleLog): void {
  const part = closingLinks(partsOf(root), ({ nodes }) => piecesOf(nodes));
  if (part?.place !== place) return;
  // A post may end with its tags, and a page of a reference with a link to its source.
  const leadsElsewhere = (link: Node): boolean =>
    isLink(link) &&
    (hasOrigin(link.attribute("href") ?? "") || /(?:tags?|categor\w+)\//.test(link.attribute("href") ?? ""));
  for (const node of part.nodes) if (!find(node, leadsElsewhere)) log.drop(node, "pager");
}

/**
 * Removes the site's template from pruned content. A block in one of the template's places stays if this page
 * has put words of its own there.
 */
export function dropTemplate(
  root: Node,
  { places, wholePlaces, texts }: Template,
  file: string,
  log: RuleLog,
): PageFacts["droppedTemplate"] {
  if (places.length === 0) return undefined;
  const known = new Set(texts);
  let dropped: PageFacts["droppedTemplate"];
  const isTemplate = ({ place, nodes }: TemplatePart): boolean => {
    if (!places.includes(place) || leadsToNamesake(nodes, file)) return false;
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
          log.drop(node, "template");
        }
      }
    }
  };
  dropAmong(partsOf(root));
  return dropped;
}

/**
 * A link after the text to a page of the same name in a sister folder, such as from `parts/rope` to `examples/rope`.
 * Its words may be the same on every page, but where it leads is this page's own.
 */
function leadsToNamesake([link, more]: Node[], file: string): boolean {
  if (!link || more || !isLink(link) || link.attribute("hreflang") || nextElement(link)) return false;
  const path = pathOfLink(link.attribute("href") ?? "", file);
  return path !== undefined && isNamesake(path, file);
}

function isTop({ name }: Node): boolean {
  return name === "h1";
}
