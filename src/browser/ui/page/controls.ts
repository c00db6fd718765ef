/** What `<sitehand-search>` and `<sitehand-actions>` show. */
import type { OpenPage } from "../shared/open-page.ts";
import { icon, SEARCH_ICON } from "../shared/shadow.ts";
import { make } from "./make.ts";

const COPY_ICON = "M7 7h10v10H7zM13 4V3H3v10h1";
const VIEW_ICON = "M4 3h12v14H4zM7 8h6M7 12h4";
const CONNECT_ICON = "M7 2v4M13 2v4M5 6h10v3a5 5 0 0 1-10 0zM10 14v4";

const MESSAGE_MS = 3000;

export function searchButton(page: OpenPage, open: () => Promise<void>): HTMLElement {
  const status = make("output");
  const button = control("button", SEARCH_ICON, page.texts.search, {
    ariaHasPopup: "dialog",
    onclick: () => report(page, status, open, ""),
  });
  button.append(make("kbd", {}, /Mac/.test(navigator.userAgent) ? "⌘K" : "Ctrl K"));
  return make("div", {}, button, status);
}

/** `blobOf` gives the page's Markdown, or else the line that connects an MCP client. */
export function pageActions(page: OpenPage, blobOf: (isMarkdown: boolean) => Promise<Blob>): HTMLElement {
  const { texts, twin } = page;
  const status = make("output");
  const copyButton = (isMarkdown: boolean, path: string, label: string): HTMLElement => {
    // Safari allows a write only during the click, so the clipboard is handed a promise of the text.
    const copy = async (): Promise<void> =>
      navigator.clipboard.write([new ClipboardItem({ "text/plain": blobOf(isMarkdown) })]);
    return control("button", path, label, { onclick: () => report(page, status, copy, texts.copied) });
  };
  return make(
    "nav",
    { ariaLabel: texts.actions },
    twin ? copyButton(true, COPY_ICON, texts.copy) : "",
    twin && twin !== true
      ? control("a", VIEW_ICON, texts.view, { href: new URL(`../${twin}`, page.url).href })
      : "",
    copyButton(false, CONNECT_ICON, texts.connect),
    status,
  );
}

/** Where there is little room the label is hidden, and the tooltip names the control. */
function control(tag: string, path: string, label: string, more: Partial<HTMLAnchorElement>): HTMLElement {
  return make(tag, { title: label, ...more }, icon(path), make("span", {}, label));
}

/** Does a button's work, and says how it went. */
async function report(
  page: OpenPage,
  status: HTMLElement,
  work: () => Promise<void>,
  done: string,
): Promise<void> {
  status.replaceChildren(
    await work().then(
      () => done,
      () => page.texts.failed,
    ),
  );
  setTimeout(() => status.replaceChildren(), MESSAGE_MS);
}
