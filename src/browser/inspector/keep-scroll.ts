/** A new build draws every view anew. This puts each pane back where the reader had scrolled it. */

const places = new Map<string, { address: string; top: number }>();

/** `pane` must be in its document already. It tells whether there was a place to go back to. */
export function keepScroll(name: string, pane: Element): boolean {
  const kept = places.get(name);
  const isSame = kept?.address === location.hash;
  if (isSame) pane.scrollTo({ top: kept.top, behavior: "instant" });
  const { ownerDocument } = pane;
  // A whole page's scroll is reported on its document.
  (pane === ownerDocument.scrollingElement ? ownerDocument : pane).addEventListener("scroll", () =>
    places.set(name, { address: location.hash, top: pane.scrollTop }),
  );
  return isSame;
}
