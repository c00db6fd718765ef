import type { Document } from "../html/document.ts";
import { weigh } from "../html/measure.ts";
import type { Node } from "../html/node.ts";
import { closest } from "../html/walk.ts";

/** Enough for "Loading…". */
const MAX_PLACEHOLDER = 30;
/** The ids under which frameworks and viewers usually mount. */
const MOUNT_ID = /^_*(?:app|root|next|nuxt|gatsby|svelte|swagger-ui|redoc(?:-container)?|api-reference)$/;

/** Whether a page's content, as it was written, is only an element for a script to fill. */
export function isMountPoint(document: Document, content: Node): boolean {
  const { body, head, elements } = document;
  const isIn = (node: Node): boolean =>
    closest(node, (outer) => outer === content || outer.name === "noscript") === content;
  const shows = (node: Node): boolean =>
    /^(?:h\d|img|iframe|video|canvas|form|pre)$/.test(node.name) && isIn(node);
  if (document.named("script").length === 0 || elements.some(shows)) return false;
  const { prose, linked } = weigh(content);
  if (prose + linked > MAX_PLACEHOLDER) return false;
  // With a few words on the page, an element must look like a mount point to count as one.
  const isBlank = content === body && prose + linked === 0;
  const canBeFilled = ({ id, name, parent }: Node): boolean =>
    parent !== head && (MOUNT_ID.test(id) || (isBlank && (id !== "" || /-|^redoc$/.test(name))));
  return elements.some(canBeFilled);
}
