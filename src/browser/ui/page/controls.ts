/** What `<sitehand-search>` and `<sitehand-actions>` show. */
import { h } from "../../element.ts";
import { icon, SEARCH_ICON } from "../shared/shadow.ts";
import type { Texts } from "../shared/types.ts";

const COPY_ICON = "M7 7h10v10H7zM13 4V3H3v10h1";
const VIEW_ICON = "M5 2.5h6l4 4v11H5zM8 10h4M8 13h4";
const CONNECT_ICON = "M7 2v4M13 2v4M5 6h10v3a5 5 0 0 1-10 0zM10 14v4";

const MESSAGE_MS = 2500;

/** The open page's Markdown: its twin's URL, `true` if the twins are not public, or `false` if it has none. */
export type Markdown = string | boolean;

export type Copyable = "markdown" | "connection";

export function searchButton(texts: Texts["page"], open: () => Promise<void>): HTMLElement {
  const isApple = /Mac|iP/.test(navigator.platform);
  const status = h("output");
  const button = control("button", SEARCH_ICON, texts.search);
  button.ariaHasPopup = "dialog";
  button.ariaKeyShortcuts = isApple ? "Meta+K" : "Control+K";
  button.append(h("kbd", { "aria-hidden": "true" }, isApple ? "⌘K" : "Ctrl K"));
  button.onclick = () => report(button, status, open, "", texts.failed);
  return h("div", {}, button, status);
}

export function pageActions(
  texts: Texts["page"],
  markdown: Markdown,
  blobOf: (what: Copyable) => Promise<Blob>,
): HTMLElement {
  const status = h("output");
  const copyButton = (what: Copyable, path: string, label: string): HTMLElement => {
    const button = control("button", path, label);
    // Safari allows a write only during the click, so the clipboard is handed a promise of the text.
    const copy = async (): Promise<void> =>
      navigator.clipboard.write([new ClipboardItem({ "text/plain": blobOf(what) })]);
    button.onclick = () => report(button, status, copy, texts.copied, texts.failed);
    return button;
  };
  return h(
    "div",
    { role: "region", "aria-label": texts.actions },
    markdown && copyButton("markdown", COPY_ICON, texts.copy),
    typeof markdown === "string" && Object.assign(control("a", VIEW_ICON, texts.view), { href: markdown }),
    copyButton("connection", CONNECT_ICON, texts.connect),
    status,
  );
}

/** Where there is little room the label is hidden, so it is also the control's name and tooltip. */
function control(tag: "a" | "button", path: string, label: string): HTMLElement {
  return h(tag, { title: label, "aria-label": label }, icon(path), h("span", {}, label));
}

/** Does a button's work, and says how it went. */
async function report(
  button: HTMLElement,
  status: HTMLElement,
  work: () => Promise<void>,
  done: string,
  failed: string,
): Promise<void> {
  button.ariaBusy = "true";
  status.textContent = await work().then(
    () => done,
    () => failed,
  );
  button.ariaBusy = null;
  setTimeout(() => status.replaceChildren(), MESSAGE_MS);
}
