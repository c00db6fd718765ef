/** No URL leads to an entry without an id. So the dialog notes its terms, and the page that opens looks for them. */
import { decodePath, pageKey } from "../../../core/paths.ts";
import { ENTRY_KEY } from "./open-page.ts";

const FLASH_MS = 2000;

export function noteEntry(url: string, terms: string): void {
  try {
    sessionStorage[ENTRY_KEY] = JSON.stringify([url, terms]);
  } catch {
    // Without storage, the link still leads to the entry's section.
  }
}

/** Scrolls to the noted entry, if it is on this page. The browser's own scroll to the section comes first. */
export async function landOnEntry(): Promise<void> {
  if (!sessionStorage[ENTRY_KEY]) return;
  if (document.readyState !== "complete") await new Promise((loaded) => addEventListener("load", loaded));
  await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
  const [url = "", terms = ""]: string[] = JSON.parse(sessionStorage[ENTRY_KEY] ?? "[]");
  sessionStorage.removeItem(ENTRY_KEY);
  if (!url || pageKey(new URL(url).pathname) !== pageKey(location.pathname)) return;
  const entry = findEntry(terms, document.getElementById(decodePath(new URL(url).hash.slice(1))));
  if (!entry) return;
  entry.closest("details")?.setAttribute("open", "");
  // The keyboard and a screen reader go on from here too.
  entry.tabIndex = -1;
  entry.focus({ preventScroll: true });
  entry.scrollIntoView({ block: "center", behavior: "instant" });
  entry.animate({ backgroundColor: ["#fc06", "#fc06", "#fc00"] }, FLASH_MS);
}

/** The first element after `anchor` that holds the first of the terms and no more, or else starts with them. */
function findEntry(terms: string, anchor: Element | null): HTMLElement | undefined {
  const bare = (text: string): string => text.replace(/[\s¶\u200b]+/g, "");
  const wanted = bare(terms);
  const after = (selector: string): HTMLElement[] =>
    [...document.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => !anchor || anchor.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
  const isTerm = ({ textContent }: Element): boolean => `${wanted},`.startsWith(`${bare(textContent)},`);
  // A long list of terms was cut, and ends in an ellipsis.
  const startsWithTerms = ({ textContent }: Element): boolean =>
    bare(textContent).startsWith(wanted.replace(/…$/, ""));
  return (
    after("dt,h2,h3,h4,h5,h6,summary").find(isTerm) ??
    after("dt").find(startsWithTerms) ??
    after("tr,li,p").find(startsWithTerms)
  );
}
